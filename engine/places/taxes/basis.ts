// What local taxes are figured from, and what they come to. A year is treated as one annual check with no bonus.

import type { Certificate, FilingStatus, Frequency } from '../../model/job.ts';
import type { Money } from '../../model/money.ts';
import type { Pay } from '../../model/pay-items.ts';
import type { Changing } from '../../model/payday.ts';
import type { LocalTax } from '../../tables/schemas/local-taxes.ts';
import type { Levy, Place } from '../places.ts';

/** What a state's return, or its withholding, gives the local taxes in that state. */
export interface StateFigures {
  /** After the state's deductions and exemptions. It leaves out a bonus that is taxed at a flat rate. */
  taxable: Money;
  /** Before any extra amount on the certificate. */
  tax: Money;
  status: FilingStatus;
  exemptions: number;
  /** Empty for a year. */
  certificate: Certificate;
}

export interface Basis {
  /** False for a year, in which each edition counts for its days. */
  isOneCheck: boolean;
  frequency: Frequency;
  filingStatus: FilingStatus;
  regular: Pay;
  bonus: Pay;
  /** The bonus goes through each formula together with regular pay. */
  aggregated: boolean;
  overtimePay: Money;
  earlierGross: Changing<Money>;
  /** Of the state that the place lies in. Absent if that state's income tax was not figured. */
  state: StateFigures | undefined;
}

/** A tax that reaches a person. `tax` is its latest edition in force. */
export interface Due {
  levy: Levy;
  tax: LocalTax;
  place: Place;
  lives: boolean;
  works: boolean;
}

/** One tax being figured for one person. */
export interface Assessment {
  placeName: string;
  lineId: string;
  resident: boolean;
  basis: Basis;
}

/** A tax before rounding. */
export interface Figured {
  wageBase: Money;
  amount: Money;
}

export type Charge = Due & Figured;
