// A stub's Social Security and Medicare are checked separately, so a row with one column for both is calculated twice.
import type { CheckResult } from '../../capabilities/output/check.ts';
import { invalidInput } from '../../engine/model/errors.ts';
import { inCents } from '../../engine/model/money.ts';
import type { TaxCategory } from '../../engine/model/tax-lines.ts';
import { notAnAmount } from '../../notes/registers.ts';
import { medicareIfOnlyRounded } from '../reconcile/fica-column.ts';
import type { Calculate } from './compute-rows.ts';
import type { RowAnswer } from './results.ts';

/**
 * Medicare's part of a total that is wrong. Under the wage base, the two taxes share the difference, since wrong wages
 * would change both. Past it, or if the total is too small to hold any Social Security, Medicare takes its own first.
 */
function medicareIn(
  total: number,
  due: { socialSecurity: number; medicare: number },
  { lines = [] }: RowAnswer,
): number {
  const wagesFor = (tax: TaxCategory): number | undefined => lines.find(({ category }) => category === tax)?.wageBase;
  const isShared = due.socialSecurity > 0 && wagesFor('socialSecurity') === wagesFor('medicare');
  if (!isShared || total <= due.medicare + 1) return Math.min(total, due.medicare);
  return Math.round((total * due.medicare) / (due.socialSecurity + due.medicare));
}

/** The first calculation gives the two taxes that are due, and the second checks the column as divided between them. */
export function dividingFica(calculate: Calculate): Calculate {
  return async (inputs, row) => {
    // The additional Medicare tax may have a column of its own.
    const { fica, socialSecurity = 0, medicare: additional = 0, ...others } = Object(Object(inputs).actual);
    if (fica === undefined) return calculate(inputs, row);
    const withActual = (actual: object): ReturnType<Calculate> => calculate({ ...inputs, actual }, row);
    if (typeof fica !== 'number') throw invalidInput([{ field: 'actual.fica', note: notAnAmount({ text: fica }) }]);
    // Text is passed on, to be refused.
    if (typeof socialSecurity !== 'number' || typeof additional !== 'number')
      return withActual({ ...others, socialSecurity, medicare: additional });

    // A stub must have one printed amount, and one that matches spares the search for a cause.
    const first = await withActual(Object.keys(others).length > 0 ? others : { garnished: 0 });
    const { expected } = first.result as CheckResult;
    const total = inCents(fica) + inCents(socialSecurity) + inCents(additional);
    const due = { socialSecurity: inCents(expected.socialSecurity), medicare: inCents(expected.medicare) };
    const medicare = medicareIfOnlyRounded(total, due) ?? medicareIn(total, due, first);
    return withActual({ ...others, socialSecurity: (total - medicare) / 100, medicare: medicare / 100 });
  };
}
