// What an answer must say of the figures that it rests on.
import { note } from './note.ts';

/** A caution that the tables give in their own words. */
export const doubtfulFigure = note('DOUBTFUL_FIGURE', (caution: string) => caution);

/** For each tax, the names of its groups of figures. */
type FiguresByTax = ReadonlyMap<string, ReadonlySet<string>>;

const MOST_NAMED = 2;

function listed(figures: FiguresByTax): string {
  const taxes = [...figures].map(([tax, names]) =>
    names.size > MOST_NAMED ? tax : `${tax} (${[...names].join(', ')})`,
  );
  return taxes.join('; ');
}

export const projectedFigures = note(
  'PROJECTED_FIGURES',
  (figures: FiguresByTax) => `Provisional figures, projected and not yet published: ${listed(figures)}.`,
);

export const carriedForwardFigures = note(
  'CARRIED_FORWARD_FIGURES',
  (figures: FiguresByTax) => `Provisional figures, carried forward from last year: ${listed(figures)}.`,
);

export const treatmentUnconfirmed = note(
  'DOUBTFUL_FIGURE',
  ({ tax, items }: { tax: string; items: readonly { name: string; isExempt: boolean }[] }) =>
    `For ${tax}, the treatment of some of this pay is unconfirmed. Assumed: ${items.map(({ name, isExempt }) => `${name} ${isExempt ? 'exempt' : 'taxed'}`).join(', ')}.`,
);

export const ownTables = note(
  'OWN_TABLES',
  ({ version, name, base }: Record<'version' | 'name' | 'base', string>) =>
    `Release ${version} is the shipped release ${base}, with figures that ${name} changed.`,
);

export const ownBaseOutOfDate = note(
  'OWN_TABLES_OUT_OF_DATE',
  ({ version, latest }: Record<'version' | 'latest', string>) =>
    `Release ${version} lacks the corrections and updates of the newer shipped release ${latest}.`,
);
