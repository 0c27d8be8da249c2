// What is withheld against what is owed: a refund, or a balance due.
import type { JSX } from 'preact';
import { formatUsd } from '../../engine/model/money.ts';
import { Table } from '../parts/table.tsx';
import type { HouseholdAnswer } from './answer.ts';

type Settlement = HouseholdAnswer['result']['settlement'];
type Balance = Settlement['state'];

export function outcomeOf({ withheld, refund, balanceDue }: Balance): string {
  if (withheld + refund + balanceDue === 0) return 'Nothing due';
  // Rounding each check leaves a few cents either way.
  if (refund + balanceDue < 1) return 'About even';
  return refund > 0 ? `${formatUsd(refund)} refund` : `${formatUsd(balanceDue)} due`;
}

/** The federal return, each state's where there are several, and any other that has tax or withholding. */
export function balancesOf(settlement: Settlement): (Balance & { name: string })[] {
  const { federal, state, stateName = 'State', states, local } = settlement;
  const ifAny = (balance: Balance, name: string): (Balance & { name: string })[] =>
    balance.withheld || balance.liability || balance.refund ? [{ ...balance, name }] : [];
  return [{ ...federal, name: 'Federal' }, ...(states ?? ifAny(state, stateName)), ...ifAny(local, 'Local')];
}

export function SettlementTable({ caption, settlement }: { caption: string; settlement: Settlement }): JSX.Element {
  const balances = balancesOf(settlement);
  const further = balances.flatMap(({ name, refundableCredits, estimatedPayments }) => {
    const parts = [
      refundableCredits && `${formatUsd(refundableCredits)} of refundable credits`,
      estimatedPayments && `${formatUsd(estimatedPayments)} of estimated payments`,
    ].filter(Boolean);
    return parts.length > 0 ? `${name} also counts ${parts.join(' and ')}.` : [];
  });
  return (
    <>
      <Table
        caption={caption}
        captioned
        layout="ledger"
        columns={['Return', 'Withheld', 'Tax', 'At filing']}
        rows={balances.map((each) => [
          each.name,
          formatUsd(each.withheld),
          formatUsd(each.liability),
          <b>{outcomeOf(each)}</b>,
        ])}
      />
      {further.length > 0 && <p class="hint">{further.join(' ')}</p>}
    </>
  );
}
