// Workday's payslip, and the custom reports that use its names.
import { STATE, type Vendor } from './vendor.ts';

export const workday: Vendor = {
  headings: {
    'actual.state': new RegExp(`^state tax ${STATE}$`),
    'actual.statePayroll': new RegExp(`^sui employee paid ${STATE}$`),
    'earnings.group_term_life': /^imputed income life$/,
  },
  sections: [
    ['wages', /^(.+) taxable wages$/],
    ['deduction', /^pre tax deductions (.+)$/],
    ['afterTax', /^post tax deductions (.+)$/],
    ['employer', /^employer paid benefits (.+)$/],
    ['tax', new RegExp(`^((?:city|local|county) tax .+|.+ ${STATE}(?:sdi|pfl|fli))$`)],
  ],
};
