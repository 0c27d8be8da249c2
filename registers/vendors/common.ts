// Headings that belong to no one service.
import { EMPLOYERS_OTHER, NOT_NEEDED, STATE, type Vendor, WORKER_PAYS_UNEMPLOYMENT } from './vendor.ts';

export const common: Vendor = {
  headings: {
    hours: /^(total hours|hours( worked)?)$/,
    birthDate: /^(birth ?date|date of birth|dob)$/,
    checkStatus: /^((check|payment|pay run) (type|status)|void(ed)?( check| flag)?)$/,
    deposit: /^(direct deposit|checking|savings)( \d+)?$/,
    'employer.unemploymentRate': /^(sui|suta|unemployment) rate$/,
    'employerTax.futa': /^((fed )?futa|fui|federal unemployment)( tax)?$/,
    'actual.socialSecurity': /^((employee|ee) )?fica( tax)?( ee| withheld)?$/,
    'actual.statePayroll': new RegExp(`^${WORKER_PAYS_UNEMPLOYMENT} sui$`),
    'employerTax.stateUnemployment': new RegExp(`^(${STATE} )?(sui|suta|(state )?unemployment)( tax)?$`),
    'employerTax.socialSecurity': /^((employer|company|er) )?(social security|ss|oasdi) match$/,
    'employerTax.medicare': /^((employer|company|er) )?medicare match$/,
    employerHsa: /^(?!.*\b(employee|ee|ytd|qtd|mtd)\b).*\bhsa\b.*\bmatch$/,
    // Any other match, such as the worker's own or one of a gift, may change the check.
    [EMPLOYERS_OTHER]:
      /^(?!.*\b(employee|ee)\b)(.*\b(401k|403b|457b?|simple|ira|roth|retirement|pension|safe harbor|employer|company|er)\b.*)?\bmatch$/,
    [NOT_NEEDED]:
      /^(hours|hrs|rate)\b|\b(hours|hrs|rate)\b(?!.* (?<! of )(pay|earnings|bonus|premium|allowance)$)|\b(ytd|qtd|mtd|(year|quarter|month) to date|balance|employer taxable)\b|^total (taxes|tax|deductions|employe[er] taxes|cost)$|^(taxes|deductions)( total)?$|^(taxable wages|social security tips)$/,
  },
  sections: [
    ['earning', /^earnings? (.+)$/],
    ['deduction', /^deductions? (.+)$/],
    ['wages', /^(.+?) (?:taxable|(?:taxable |subject )?wages|wage base)$/],
    ['employer', /^(?:employer|company|er) (.+)$/],
    ['employer', new RegExp(`^(.+) (?:employer|er)(?: ${STATE})?$`)],
    ['tax', /^withheld (.+)$/],
    [
      'tax',
      new RegExp(
        `^(${STATE} (?:s?it|(?:state )?(?:income |withholding )?tax|sdi|tdi|fli|pfl|pfml|cares|famli|workforce .*|(?:state )?disability(?: ins\\w*)?|(?:paid|family|medical) .*leave.*))$`,
      ),
    ],
    ['tax', /^((?:family|medical) leave insurance)$/],
  ],
};
