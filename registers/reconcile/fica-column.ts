// One column may hold both Social Security and Medicare. The forms need each, so it is divided as the check's own taxes are.
import { categoryTotal } from '../../engine/model/tax-lines.ts';
import { CENTS_AT_A_CAP } from '../../engine/planning/check-stub/compare.ts';
import type { Tables } from '../../engine/tables/load.ts';
import { cents } from './compare.ts';
import type { Figured } from './figure.ts';
import type { PrintedCheck } from './voids.ts';

const SIDES = ['actual', 'employerTax'] as const;

type Side = (typeof SIDES)[number];

export const FICA_COLUMNS = SIDES.map((side) => `${side}.fica`);

function divided(printed: PrintedCheck, medicareIn: (total: number, side: Side) => number): PrintedCheck {
  if (!FICA_COLUMNS.some((column) => column in printed.amounts.of)) return printed;
  const of = { ...printed.amounts.of };
  for (const side of SIDES) {
    const both = of[`${side}.fica`];
    if (both === undefined) continue;
    // The additional Medicare tax may have a column of its own.
    const total = both + (of[`${side}.medicare`] ?? 0) + (of[`${side}.socialSecurity`] ?? 0);
    const medicare = medicareIn(total, side);
    delete of[`${side}.fica`];
    of[`${side}.socialSecurity`] = total - medicare;
    of[`${side}.medicare`] = medicare;
  }
  return { ...printed, amounts: { ...printed.amounts, of } };
}

function medicareByRates({ federal: { fica } }: Tables, total: number): number {
  return Math.round((total * fica.medicare.rate) / (fica.medicare.rate + fica.socialSecurity.rate));
}

/** Medicare's part of `total`, in cents, if rounding is all that sets the total apart from the two taxes that are due. */
export function medicareIfOnlyRounded(
  total: number,
  due: { socialSecurity: number; medicare: number },
  reachesCap = false,
): number | undefined {
  const slack = due.socialSecurity === 0 ? 0 : reachesCap ? CENTS_AT_A_CAP : 1;
  const gap = total - due.socialSecurity - due.medicare;
  const inMedicare = Math.sign(gap) * Math.max(Math.abs(gap) - slack, 0);
  return Math.abs(inMedicare) <= 1 ? due.medicare + inMedicare : undefined;
}

/** For a correction, which has no taxes of its own to go by. */
export function withFicaDividedByRates(printed: PrintedCheck, tables: Tables): PrintedCheck {
  return divided(printed, (total) => medicareByRates(tables, total));
}

/**
 * Under the wage base, a difference is shared between the two taxes, since wrong wages would change both. Past it, an
 * excess is put down to Social Security that did not stop, and a shortfall to additional Medicare tax that did not start.
 */
export function withFicaDivided(printed: PrintedCheck, { basis, check, employer }: Figured): PrintedCheck {
  return divided(printed, (total, side) => {
    const { employerSocialSecurity: capped, employerMedicare } = employer;
    const isWorkers = side === 'actual';
    const socialSecurity = cents(isWorkers ? categoryTotal(check.lines, 'socialSecurity') : capped.amount);
    const medicare = cents(isWorkers ? categoryTotal(check.lines, 'medicare') : employerMedicare.amount);
    const rounded = medicareIfOnlyRounded(total, { socialSecurity, medicare }, capped.reachesCap);
    if (rounded !== undefined) return rounded;
    if (capped.taxable.eq(employerMedicare.wages)) {
      // So little means that Social Security has stopped, as it does after pay that the register does not show.
      const { medicare: usual, additionalMedicare } = basis.tables.federal.fica;
      const isOnlyMedicare = total <= cents(employerMedicare.wages) * (usual.rate + additionalMedicare.rate) + 1;
      return isOnlyMedicare ? total : medicareByRates(basis.tables, total);
    }
    return total < socialSecurity + medicare ? Math.max(total - socialSecurity, 0) : medicare;
  });
}
