// Each credit that a household's returns allow, by name.
import type { JSX } from 'preact';
import { formatUsd } from '../../engine/model/money.ts';
import { Table } from '../parts/table.tsx';
import type { HouseholdAnswer } from './answer.ts';

export function Credits({ credits }: HouseholdAnswer): JSX.Element | null {
  if (!credits) return null;
  const rows = credits.map(({ government, name, amount }) => [
    <>
      {name} <span class="hint">({government})</span>
    </>,
    formatUsd(amount),
  ]);
  return <Table caption="Credits counted" captioned layout="figures" columns={['Credit', 'Amount']} rows={rows} />;
}
