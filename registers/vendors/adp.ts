// ADP Workforce Now's Payroll History, and ADP RUN's Payroll Detail.
import { NOT_NEEDED, STATE, type Vendor } from './vendor.ts';

export const adp: Vendor = {
  headings: {
    grossPay: /^total earnings$/,
    payDate: /^payment 1 check date$/,
    'earnings.group_term_life': /^memo .*\b(gtl|group term life)$/,
    'actual.net': /^take home$/,
    'actual.federal': /^fed fit$/,
    'actual.medicare': /^(fed medcare( surtax)?|medicare surtax)$/,
    'actual.local': new RegExp(`^${STATE} ?\\d* .+ lit$`),
    deposit: /^(ck|sv)\d+\b/,
    [NOT_NEEDED]: /^(payment \d+ .+|total employe[er] (tax|liability)|deduction total|co code|batch id|position id)$/,
  },
  sections: [
    ['wages', /^(.+) (?:employee|ee) taxable$/],
    ['tax', /^(.+) (?:employee|ee) tax$/],
    ['employer', /^(.+) (?:employer|er) tax$/],
    ['earning', /^additional earnings (.+)$/],
    ['earning', /^(.+) other earnings$/],
    ['deduction', /^(?:in)?voluntary deduction (.+)$/],
    ['deduction', /^(.+) deduction$/],
  ],
  // Net pay may be only what is left after the direct deposits.
  preferred: /^take home$/,
  // A worker's file number changes with their position, and their associate id does not.
  fallback: /^(total earnings|file( number)?)$/,
};
