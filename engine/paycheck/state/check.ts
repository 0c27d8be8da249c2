// What a state's withholding is figured from, and what it gives back.

import type { Certificate, FilingStatus, Frequency, SupplementalMethod } from '../../model/job.ts';
import type { Money } from '../../model/money.ts';
import type { Pay } from '../../model/pay-items.ts';
import type { Changing, PaydayFacts } from '../../model/payday.ts';
import type { W4 } from '../federal/w4.ts';

/** A state certificate as the caller sent it, unchecked. */
export type RawCertificate = Readonly<Record<string, unknown>>;

/** The regular pay on a check, or its bonus, with the federal taxes that some states deduct or build on. */
export interface PartOfCheck {
  pay: Pay;
  /** Federal income tax withheld from this payment, with any extra amount from Form W-4. */
  federalTax: Money;
  /** Social Security and Medicare withheld from this payment. */
  ficaTax: Money;
}

export interface StateCheck {
  dates: Changing<Pick<PaydayFacts, 'payDate' | 'periodEnd'>>;
  frequency: Frequency;
  filingStatus: FilingStatus;
  w4: W4;
  certificate?: RawCertificate | undefined;
  /** The input that holds `certificate`, if it is not `stateCertificate`. */
  certificateInput?: 'homeStateCertificate' | undefined;
  /** What the check really withholds from regular pay, if the caller said. */
  stated?: number | undefined;
  /** All zeros when the check is a bonus alone. */
  regular: PartOfCheck;
  bonus?: (PartOfCheck & { method: SupplementalMethod }) | undefined;
  /** The year before this check: Social Security and Medicare withheld, pension contributions, and bonuses paid. */
  earlier: Changing<{ ficaTax: Money; pension?: Money; supplemental: Money }>;
}

export interface StateWithholding {
  /** Regular pay and bonus, less the pre-tax deductions that the state excludes. */
  wageBase: Money;
  /**
   * What the formula's exemptions and deductions leave: zero if exempt or under a wage floor.
   * It includes a bonus that went through the formula, and not one taxed at a flat rate.
   */
  taxableWages: Money;
  /** The tax on regular pay and bonus, before the certificate adds to it or reduces it. */
  formulaTax: Money;
  tax: Money;
  certificate: Certificate;
}
