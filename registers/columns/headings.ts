// The words that payroll exports use for our inputs.

export function keyOf(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** `EmployeeHSA_amt` is `employee hsa amt`. */
export function wordsOf(heading: string): string {
  return heading.replace(/(?<=[a-z])(?=[A-Z])|[^\p{L}\p{N}]+/gu, ' ').toLowerCase();
}

const IDENTITY = /^((employee|emp|worker|full|first|last|given|family) ?)?(name|id|number|no|surname)?$/;

/** The indexes of the columns that hold a worker's name or id. */
export function identityColumns(columns: readonly { heading: string; target?: { name: string } }[]): number[] {
  return columns.flatMap(({ heading, target }, index) =>
    target?.name === 'employeeId' || (heading !== '' && IDENTITY.test(wordsOf(heading).trim())) ? index : [],
  );
}

export function isCheckNumber(heading: string): boolean {
  return /^((check|chk|voucher|payment)(no|number|id)|check)$/.test(keyOf(heading));
}

/** A heading that is listed under two inputs means the first one that the capability takes. */
const HEADINGS: Readonly<Record<string, readonly string[]>> = {
  stateSlug: ['state', 'work state', 'work state code', 'worked in state', 'worked in state code'],
  homeStateSlug: ['home state', 'resident state', 'residence state', 'lived in state', 'lived in state code'],
  employerStateSlug: ['employer state', 'office state'],
  locality: ['psd', 'psd code', 'resident psd', 'resident psd code', 'home psd', 'home psd code'],
  workLocality: ['work psd', 'work psd code'],
  filingStatus: ['federal filing status', 'fed filing status', 'w4 filing status', 'federal marital status'],
  frequency: ['pay frequency'],
  payType: ['pay basis', 'salary or hourly'],
  hoursPerWeek: ['typical hours', 'weekly hours'],
  annualSalary: ['yearly salary', 'salary per year', 'annual pay', 'annual rate'],
  hourlyRate: ['hourly wage', 'rate per hour'],
  regularPay: ['regular earnings', 'regular wages'],
  grossPay: ['gross', 'gross wages', 'gross earnings', 'total gross'],
  employeeId: [
    ...['id', 'emp id', 'ee id', 'worker id', 'associate id', 'employee'],
    ...['employee number', 'employee no', 'emp no', 'file number', 'file #'],
  ],
  payDate: ['check date', 'payment date', 'date paid', 'pay day', 'pay run check date'],
  periodEnd: [
    ...['period ending', 'period ending date', 'period end date'],
    ...['pay period end', 'pay period end date', 'pay period ending', 'pay period ending date'],
  ],
  'w4.multipleJobs': ['multiple jobs', 'step 2', 'w4 step 2'],
  'w4.dependentCredits': ['dependent credits', 'step 3', 'w4 step 3'],
  'w4.extraWithholding': ['extra withholding', 'additional withholding', 'step 4c', 'w4 step 4c'],
  'stateCertificate.status': ['state filing status'],
  'stateCertificate.allowances': ['state allowances'],
  'stateCertificate.extraWithholding': ['state extra withholding'],
  'ytd.gross': ['prior ytd gross', 'opening ytd gross'],
  'earnings.commission': ['commissions'],
  'earnings.reimbursement': ['reimbursements'],
  'earnings.tips': ['paycheck tips'],
  'earnings.group_term_life': ['gtl'],
  'earnings.nso': ['nqso', 'nso exercise', 'nonqualified options', 'nonqualified stock options'],
  'earnings.stock_sale': [
    'disqualifying disposition',
    'espp disqualifying disposition',
    'iso disqualifying disposition',
  ],
  'earnings.owner_health': ['s corp health', "s corp owner's health", '2% shareholder health'],
  'earnings.housing_allowance': ['clergy housing', "minister's housing allowance", 'parsonage allowance', 'bah'],
  'deductions.espp': ['stock purchase', 'stock purchase plan'],
  'deductions.health': ['health insurance', 'health premium'],
  'deductions.dependent_care_fsa': ['dependent care', 'dcfsa'],
  'deductions.roth_401k': ['401k roth'],
  'garnishments.creditor': ['creditor garnishment'],
  'employer.unemploymentRate': ['unemployment rate', 'sui rate', 'suta rate'],
  'employer.benefitsAnnual': ['benefits', 'benefits annual', 'annual benefits'],
  'employer.match': ['match', '401k match', 'retirement match', 'company match'],
  hireDate: ['start date', 'date hired', 'date of hire'],
  terminationDate: ['termination', 'term date', 'last day worked'],
  'raise.fraction': ['raise', 'raise pct', 'raise percent'],
  'raise.annualSalary': ['new salary', 'new annual salary'],
  'actual.pretax': ['pretax', 'pretax deductions', 'total pretax'],
  'actual.net': ['net', 'net pay', 'net amount', 'take home pay', 'actual net pay'],
  netPerPeriod: ['net', 'net pay', 'take home pay'],
};

const ALIASES = new Map<string, string[]>();
for (const [name, headings] of Object.entries(HEADINGS)) {
  for (const key of headings.map(keyOf)) ALIASES.set(key, [...(ALIASES.get(key) ?? []), name]);
}

/** Each tax as a stub names it, in a heading's key. */
const TAXES = Object.entries({
  federal: 'federal|fed|fitw?|fwt',
  socialSecurity: '(fica|fed)?(socialsecurity|socsec|ss|oasdi)',
  medicare: '(additional|addl)?(fica|fed)?medicare(additional)?|(fica|fed)med',
  state: '(workedin|livedin)?state|sitw?|swt|pit',
  statePayroll: 'statepayroll|(state)?disability|(sui)?sdi|tdi|pfl|pfml|fli|paid(family)?leave',
  local: '(workedin|livedin)?local|lit|(city|county|nyc)(?=income|tax|wi)',
}).map(([field, names]) => ({
  name: `actual.${field}`,
  pattern: new RegExp(
    `^(employee|ee|actual)?(${names})(income)?(tax)?(withholding|withheld|wh)?(employee|ee)?(amount|amt)?$`,
  ),
}));

/** As in `CA SDI`. EE and ER are the employee and the employer. */
const STATE_CODE = /^(?!E[ER]|SS)[A-Z]{2}[ _:-]+(?=\p{L})/u;

function taxNamed(heading: string): string | undefined {
  const key = keyOf(heading);
  const rest = STATE_CODE.test(heading) && key.slice(2);
  // Without a state, Disability is as likely a private plan.
  if (key.startsWith('disability')) return undefined;
  const keys = rest ? [rest, `state${rest}`] : [key];
  return TAXES.find(({ pattern }) => keys.some((each) => pattern.test(each)))?.name;
}

/** The inputs that a heading can mean. */
export function meaningsOf(heading: string): string[] {
  const tax = taxNamed(heading);
  return [...(ALIASES.get(keyOf(heading)) ?? []), ...(tax ? [tax] : [])];
}

/** Tells the additional Medicare tax from the ordinary one, in a heading that is known to be one of them. */
export const ADDITIONAL_MEDICARE = /med\W?hi|add|surtax/i;

/** Words that mark an amount as the employer's, or as a running total. */
export const NOT_WITHHELD = /\b(employer|company|er|match|ytd|qtd|mtd)\b/;

/** How registers write a choice. The Form W-4 has one box for single and separate, which are withheld on alike. */
export const REGISTER_CODES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  frequency: { w: 'weekly', b: 'biweekly', s: 'semimonthly', m: 'monthly', everyotherweek: 'biweekly' },
  filingStatus: {
    s: 'single',
    m: 'married',
    h: 'hoh',
    singleormarriedfilingseparately: 'single',
    marriedfilingjointlyorqualifyingsurvivingspouse: 'married',
  },
};

/** Words in a heading that suggest an optional input. `alike` matches other inputs that already give the same amount. */
export const HINTS: readonly (readonly [name: string, words: RegExp, alike?: RegExp])[] = [
  ['pretax401kPct', /401 ?k|403 ?b|retirement/, /401k|403b/],
  ['hsaPretax', /\bhsa|hsa\b|health savings/, /hsa$/],
  ['healthPretax', /\b(health|medical)/, /health$/],
  ['otherPretax', /pre ?tax|\b(dental|vision|fsa)\b/],
  ['overtimeHoursPerWeek', /overtime|\bot(hours)?\b/],
  ['hoursPerWeek', /hours|hrs/],
  ['children', /children|kids|dependents/],
];
