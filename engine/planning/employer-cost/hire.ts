// One worker's year with one employer, which is what every employer tax is figured on.

import { type Money, roundToCent } from '../../model/money.ts';
import type { Pay } from '../../model/pay-items.ts';
import type { TaxLine } from '../../model/tax-lines.ts';
import type { Worksheet } from '../../model/worksheet.ts';
import type { State } from '../../places/states.ts';
import type { Tables } from '../../tables/load.ts';
import type { FederalEmployerTables, StateEmployerTables } from '../../tables/schemas/employer.ts';

/** What a caller may say of the employer. */
export interface Employer {
  /** From its rate notice, without surcharges. */
  unemploymentRate?: number | undefined;
  employees?: number | undefined;
  /** Its whole payroll at the place of work, this worker included. */
  payrollAnnual?: number | undefined;
  /** Counted from 1. */
  yearInBusiness?: number | undefined;
  match?: Match | undefined;
  benefitsAnnual?: number | undefined;
}

/** `fraction` of what the worker contributes, on contributions of at most `upTo` of pay. */
export interface Match {
  fraction: number;
  upTo?: number | undefined;
  /** A worker whose contributions are not given is taken to earn all of it. */
  isTakenInFull?: boolean | undefined;
}

export interface Hire {
  tables: Tables;
  state: State;
  rules: { federal: FederalEmployerTables; state: StateEmployerTables };
  employer: Employer;
  pay: Pay;
  /** The months of work that `pay` is for. */
  months: Money;
  hours: Money;
  /** What was earned in each month that has a check, by `YYYY-MM`. */
  earnedByMonth: ReadonlyMap<string, Money>;
  /** All of the year's pay, which decides a rate even when `pay` is only the part paid so far. */
  yearsPay: Pay;
  /** The months of work that `yearsPay` is for. */
  yearsMonths: Money;
}

/** A fee has no wage base. */
export type UnroundedTax = Pick<TaxLine, 'wageBase' | 'amount'>;

export function employerLine(
  tax: Pick<TaxLine, 'id' | 'name' | 'category' | 'jurisdiction'>,
  { wageBase, amount }: UnroundedTax,
  sheet: Worksheet,
): TaxLine {
  return sheet.total({ ...tax, payer: 'employer', wageBase, amount: roundToCent(amount) });
}
