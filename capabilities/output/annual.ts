import type { AnnualAmount } from '../../engine/planning/totals.ts';

/** The descriptions of the yearly amounts that an estimate, a comparison, a batch and a household share. */
export const ANNUAL_MEANINGS: Readonly<Record<AnnualAmount, string>> = {
  grossAnnual: 'Cash earnings for the year, before deductions',
  pretaxAnnual: 'Pre-tax payroll deductions for the year',
  federalAnnual: 'Federal income tax for the year, before refundable credits',
  stateAnnual: 'State income tax for the year, before refundable credits',
  socialSecurityAnnual: 'Social Security tax on wages for the year',
  medicareAnnual: 'Medicare tax for the year, with the additional tax',
  statePayrollAnnual: 'State disability, paid leave and unemployment contributions for the year',
  localAnnual: 'Local tax for the year, before refundable credits',
  totalTaxAnnual: 'All taxes and state contributions for the year',
  netAnnual: 'Take-home pay for the year',
};
