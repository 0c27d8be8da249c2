// The words that name a line of a check, within each section. The first entry that fits decides.
import { EMPLOYERS_OTHER, NOT_NEEDED, type Section, STATE } from './vendor.ts';

type Vocabulary = readonly (readonly [input: string, words: string])[];

const SOCIAL_SECURITY = 'social security|soc ?sec|oasdi|ss';
/** It is Social Security only if Medicare has a column of its own. `precedence.ts` sees to that. */
const FICA = '^fica( tax)?$';
const MEDICARE = 'medicare|medcare|med$|med employer';
const FUTA = 'futa|fui|fed(eral)? unemploy\\w*';
const UNEMPLOYMENT = `(${STATE})?(sui|suta)|unemploy\\w*`;
const FEDERAL = 'federal|fed|fitw?|fwt';
const LOCAL = 'local|lit|city|cty|county|nyc|yonkers|school|municipal|(?<!state )wage tax|eit|lst';
const STATE_TAX = `state|sitw?|swt|pit|income tax|${STATE}( it| withholding( tax)?)?$`;
const CONTRIBUTIONS = `(${STATE})?(sdi|tdi|fli|pfl|pfml)|famli|(?<!term )disability|leave|work ?dev|workforce|cares|transit|workers? (comp\\w*|benefit)`;
const OWNER_HEALTH = '(s ?corp|(2 )?shareholder|owners?)( s| owners?( s)?)? (health|medical)';
const HSA = 'hsa|health savings( account)?';

const EARNINGS: Vocabulary = [
  [
    'earnings.bonus',
    '((year end|sign on|signing|retention|referral|spot|performance|holiday|quarterly) )?bonus(es)?|bns',
  ],
  ['earnings.commission', 'commissions?|comm'],
  ['earnings.severance', 'severance'],
  ['earnings.pto_payout', '(pto|vacation|leave) (payout|cash ?out)'],
  ['earnings.rsu', 'rsus?( vest(ing)?)?|restricted stock( units?)?'],
  ['earnings.nso', '(nq?sos?|non ?qual(ified)? (stock )?options?)( exercised?)?'],
  [
    'earnings.stock_sale',
    '(espp |iso )?(disq|(dis)?qual(ifying|ified)?) disp(osition)?s?|(espp|iso) (income|gain|sale)',
  ],
  ['earnings.owner_health', OWNER_HEALTH],
  ['earnings.housing_allowance', '(clergy|ministers?( s)?|pastoral) housing( allowance)?|parsonage( allowance)?|bah'],
  ['earnings.special_pay', 'military special( pay)?|(hostile fire|imminent danger)( pay)?'],
  ['earnings.cash_tips', 'cash tips'],
  ['earnings.tips', '(paycheck |credit card |card )?tips'],
  ['earnings.group_term_life', 'gtl|group term life|imputed( income)? life'],
  ['earnings.fringe', 'imputed( income)?|(taxable )?fringe( benefits?)?'],
  ['earnings.reimbursement', '(expense )?reimb\\w*|mileage'],
  ['earnings.overtime_premium', '(overtime|ot) premium'],
  ['regularPay', 'double (overtime|time)|retro(active)?'],
  ['overtimePay', 'overtime|ot'],
  ['regularPay', 'regular|reg|holiday|hol|pto|(paid )?time off|vacation|vac|sick|bereavement|jury duty|shift diff\\w*'],
];

/** Outside a list of earnings, these may be a rate of pay. */
const BASE_PAY: Vocabulary = [['regularPay', 'salary|hourly|base']];

const ROTH: Vocabulary = [
  ['deductions.roth_403b', 'roth 403b|403b roth'],
  ['deductions.roth_457b', 'roth 457b?|457b? roth'],
  ['deductions.roth_401k', '(401k )?roth( 401k)?(?! ira)'],
];

const DEDUCTIONS: Vocabulary = [
  // It takes pay that is not cash back out of a gross that includes it.
  [NOT_NEEDED, `(${OWNER_HEALTH}|nq?so)( offset)?`],
  ['deductions.after_tax', '(401k )?loan( payment)?'],
  ...ROTH,
  ['deductions.after_tax', '(after|post) ?tax|(child )?support|garnish\\w*|levy|(union )?dues|charity'],
  ['deductions.espp', 'espp|(employee )?stock purchase( plan)?'],
  ['deductions.403b', '403b'],
  ['deductions.457b', '457b?'],
  ['deductions.simple', 'simple ira'],
  ['deductions.401k', '401k'],
  ['deductions.hsa', HSA],
  ['deductions.dependent_care_fsa', '(fsa )?dep(endent)? care( fsa)?|dcfsa'],
  ['deductions.health_fsa', '(medical |health ?(care )?)?fsa'],
  ['deductions.health', 'medical|health|dental|vision|med|den|vis|dntl|vison|sec(tion)? 125'],
  ['deductions.transit', 'transit|commuter'],
  ['deductions.parking', 'parking'],
  ['deposit', 'checking|(?<!retirement )savings|dir(ect)? dep(osit)?'],
  // It takes imputed pay back out of a gross that includes it.
  [NOT_NEEDED, '(gtl|rsu|imputed)( offset)?'],
];

const TAXES: Vocabulary = [
  ['actual.medicare', MEDICARE],
  ['actual.socialSecurity', `${SOCIAL_SECURITY}|${FICA}`],
  ['actual.federal', FEDERAL],
  ['actual.statePayroll', `${CONTRIBUTIONS}|${UNEMPLOYMENT}`],
  ['actual.local', LOCAL],
  ['actual.state', STATE_TAX],
];

const EMPLOYER: Vocabulary = [
  ['employerTax.medicare', MEDICARE],
  ['employerTax.socialSecurity', `${SOCIAL_SECURITY}|${FICA}`],
  ['employerTax.futa', FUTA],
  ['employerTax.stateUnemployment', UNEMPLOYMENT],
  ['employerHsa', HSA],
  ['employerHealth', 'medical(?! leave)|health(?! care assessment)'],
  [EMPLOYERS_OTHER, '.+'],
];

const WAGES: Vocabulary = [
  [NOT_NEEDED, `surtax|additional|addl|lived in|${CONTRIBUTIONS}|${LOCAL}|${UNEMPLOYMENT}`],
  ['wages.futa', FUTA],
  ['wages.medicare', MEDICARE],
  ['wages.socialSecurity', SOCIAL_SECURITY],
  ['wages.federal', FEDERAL],
  ['wages.state', STATE_TAX],
];

function finder(vocabulary: Vocabulary, around: (words: string) => string): (line: string) => string | undefined {
  const patterns = vocabulary.map(([input, words]) => ({ input, pattern: new RegExp(around(words)) }));
  return (line) => patterns.find(({ pattern }) => pattern.test(line))?.input;
}

const anywhere = (words: string): string => `\\b(?:${words})\\b`;

/** In a known section, a line's name may have other words too, such as the employer's own code. */
export const LINE_IN: Readonly<Record<Section, (line: string) => string | undefined>> = {
  earning: finder([...EARNINGS, ...BASE_PAY], anywhere),
  deduction: finder(DEDUCTIONS, anywhere),
  afterTax: finder([...ROTH, ['deductions.after_tax', '.+']], anywhere),
  tax: finder(TAXES, anywhere),
  employer: finder(EMPLOYER, anywhere),
  wages: finder(WAGES, anywhere),
};

const FILLER =
  /\b(ee|employee|pay|earnings|wages|total|amount|amt|contribution|pre ?tax|insurance|ins|premium$|plan|traditional|catch ?up|\d$)\b/g;

const exactly = finder([...EARNINGS, ...DEDUCTIONS], (words) => `^(?:${words})$`);

/** With no section to go by, the whole heading must be a line's name. */
export function lineNamed(words: string): string | undefined {
  return exactly(words) ?? exactly(words.replace(FILLER, '').replace(/ +/g, ' ').trim());
}
