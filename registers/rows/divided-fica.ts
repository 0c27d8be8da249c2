// A stub's Social Security and Medicare are checked separately, so a row with one column for both is calculated twice.
import type { CheckResult } from '../../capabilities/output/check.ts';
import { invalidInput } from '../../engine/model/errors.ts';
import { inCents } from '../../engine/model/money.ts';
import { notAnAmount } from '../../notes/registers.ts';
import { medicareIfOnlyRounded } from '../reconcile/fica-column.ts';
import type { Calculate } from './compute-rows.ts';

/** The first calculation gives the two taxes that are due. Medicare takes its own, and Social Security the rest. */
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
    const { result } = await withActual(Object.keys(others).length > 0 ? others : { garnished: 0 });
    const { expected } = result as CheckResult;
    const total = inCents(fica) + inCents(socialSecurity) + inCents(additional);
    const due = { socialSecurity: inCents(expected.socialSecurity), medicare: inCents(expected.medicare) };
    const medicare = medicareIfOnlyRounded(total, due) ?? Math.min(total, due.medicare);
    return withActual({ ...others, socialSecurity: (total - medicare) / 100, medicare: medicare / 100 });
  };
}
