// What the names that callers guess at are about, and which input takes each such thing.

export interface Topic {
  /** Matches a field's folded name. */
  about: RegExp;
  /** The input that takes such a thing. */
  input: string;
  /** Its value, where the name does not say enough. */
  value?: string;
  /** Its value, for a name that speaks of a share of pay. */
  asFraction?: string;
  /** What has that input, for a call that lacks it. */
  takenBy: string;
  /** Another input that serves, in a call that has only that. */
  otherwise?: string;
}

const ESTIMATE = 'calculate_paycheck';
const STUB = 'calculate_pay_stub';
const HOUSEHOLD = 'calculate_household';

function item(about: RegExp, input: string, kind: string): Topic {
  return {
    about,
    input,
    value: `[{kind: '${kind}', amount}], for each period unless per is 'year'`,
    ...(input === 'deductions' && { asFraction: `[{kind: '${kind}', fraction}], where 0.06 is 6% of pay` }),
    takenBy: ESTIMATE,
  };
}

function listed(about: RegExp, list: 'income' | 'expenses', kind: string): Topic {
  return {
    about,
    input: 'people',
    value: `[{${list}: [{kind: '${kind}', amount}]}], for the year`,
    takenBy: HOUSEHOLD,
  };
}

function topic(about: RegExp, input: string, takenBy = ESTIMATE): Topic {
  return { about, input, takenBy };
}

/** The first that matches is used. */
const TOPICS: readonly Topic[] = [
  topic(/spouseitemiz/, 'spouseItemizes', HOUSEHOLD),
  {
    ...topic(/spous|partner|wife|husband|second(job|income)|otherjob|^jobs$|^people$|household/, 'people', HOUSEHOLD),
    value: '[{jobs: […]}], one for each spouse',
  },
  {
    ...topic(/selfemploy|1099|freelanc|contractor|sideincome|businessincome/, 'people', HOUSEHOLD),
    value: '[{selfEmploymentIncome}]',
  },
  topic(/itemiz/, 'itemizedDeductions', HOUSEHOLD),
  listed(/mortgage/, 'expenses', 'mortgage_interest'),
  listed(/charit|donation/, 'expenses', 'charity'),
  listed(/(property|realestate)tax/, 'expenses', 'property_tax'),
  listed(/medicalexpense/, 'expenses', 'medical'),
  listed(/studentloaninterest/, 'expenses', 'student_loan_interest'),
  listed(/(car|auto)loan/, 'expenses', 'car_loan_interest'),
  listed(/^(traditional)?ira(contribution|deduction|amount|$)/, 'expenses', 'ira'),
  listed(/(childcare|daycare|dependentcare)(credit|expense|cost)/, 'expenses', 'dependent_care'),
  listed(/tuition|educationcredit/, 'expenses', 'tuition'),
  listed(/(pension|retirement)(income|benefit)|annuity/, 'income', 'pension'),
  listed(/(ira|pension|retirement|401k|403b|457b?)(withdrawal|distribution)/, 'income', 'ira_distribution'),
  listed(/socialsecurity(benefit|income)/, 'income', 'social_security'),
  listed(/unemployment(benefit|income|compensation|$)/, 'income', 'unemployment'),
  listed(/dividend/, 'income', 'qualified_dividends'),
  listed(/shorttermgain|shorttermcapital/, 'income', 'short_term_gain'),
  listed(/gain(s|$)|stocksale/, 'income', 'long_term_gain'),
  listed(/^rent(al|income)/, 'income', 'rental'),
  { ...topic(/estimated(tax|pay)|quarterly(tax|pay)/, 'estimatedPayments', HOUSEHOLD), value: '[{date, amount}]' },
  { ...topic(/(last|prior)year(s)?(tax|agi)/, 'lastYear', HOUSEHOLD), value: '{tax, agi}' },
  topic(/interest/, 'interestIncome', HOUSEHOLD),
  listed(/(other|additional|extra)income/, 'income', 'other'),
  { ...topic(/otherdependent/, 'otherDependents'), otherwise: 'dependentCredits' },
  topic(/^(form)?w2|^box\d/, 'w2', HOUSEHOLD),
  topic(/withheldper|percheckwithh/, 'withheldPerCheck', 'paycheck.year'),
  topic(/ytd(withheld|federal)/, 'ytdWithheld', 'paycheck.year'),
  topic(/ytd|yeartodate/, 'ytd', STUB),
  topic(/statecertificate|stateallowance|statewithholding/, 'stateCertificate', STUB),
  topic(/w4|allowance|withholding|multiplejobs|dependentcredit/, 'w4', STUB),
  topic(/netbonus/, 'netBonus', 'paycheck.gross_up'),
  {
    ...topic(/^net|takehome|targetnet/, 'netPerPeriod', 'paycheck.gross_up'),
    value: "one period's net, or a year's with frequency 'annual'",
  },
  item(/housing|^ba[hs]$|parsonage/, 'earnings', 'housing_allowance'),
  item(/espp/, 'deductions', 'espp'),
  item(/cashtip/, 'earnings', 'cash_tips'),
  item(/(?<!mul)tips?|gratuit/, 'earnings', 'tips'),
  item(/bonus/, 'earnings', 'bonus'),
  item(/commission/, 'earnings', 'commission'),
  item(/severance/, 'earnings', 'severance'),
  item(/^pto|vacation/, 'earnings', 'pto_payout'),
  item(/^rsu|stock|equity|^vest/, 'earnings', 'rsu'),
  item(/grouptermlife|^gtl/, 'earnings', 'group_term_life'),
  item(/fringe|imputed/, 'earnings', 'fringe'),
  item(/reimburs|mileage|perdiem/, 'earnings', 'reimbursement'),
  item(/overtime(pay|premium|amount)/, 'earnings', 'overtime_premium'),
  topic(/^earnings/, 'earnings'),
  item(/childsupport|supportorder/, 'garnishments', 'child_support'),
  item(/studentloan/, 'garnishments', 'student_loan'),
  item(/garnish/, 'garnishments', 'creditor'),
  topic(/^(employer|match)$|employer(match|cost|tax)|futa|suta|unemploymentrate/, 'employer', 'employer.cost'),
  item(/roth/, 'deductions', 'roth_401k'),
  item(/403b/, 'deductions', '403b'),
  item(/457/, 'deductions', '457b'),
  item(/401k|retirement/, 'deductions', '401k'),
  item(/pension|414h/, 'deductions', 'pension'),
  item(/dependentcare|daycare|childcare|dcfsa/, 'deductions', 'dependent_care_fsa'),
  item(/fsa/, 'deductions', 'health_fsa'),
  item(/hsa/, 'deductions', 'hsa'),
  item(/(life|disability|pet)insurance/, 'deductions', 'after_tax'),
  item(/health|medical|(?<!resi)dental|vision|insurance/, 'deductions', 'health'),
  item(/transit|commut/, 'deductions', 'transit'),
  item(/parking/, 'deductions', 'parking'),
  item(/aftertax|posttax|dues/, 'deductions', 'after_tax'),
  { ...topic(/deduction/, 'deductions'), value: '[{kind, amount}]' },
  { ...topic(/hourly|payrate|^rate$|^wages?$/, 'grossPerPeriod'), value: "the hourly wage, with payType 'hourly'" },
  topic(/salary|^income$|(annual|yearly)(gross|income|pay)|grossannual/, 'annualSalary'),
  topic(/^gross/, 'grossPerPeriod'),
  topic(/^paytype/, 'payType'),
  topic(/overtime|^othours/, 'overtimeHoursPerWeek'),
  topic(/workweek/, 'workweeks', STUB),
  topic(/hours/, 'hoursPerWeek'),
  { ...topic(/child|kids|dependents/, 'children'), otherwise: 'dependentCredits' },
  topic(/treaty/, 'treaty'),
  topic(/military|activeduty|clergy|minister$|workertype/, 'workerType'),
  topic(/alien|visa/, 'nonresidentAlien'),
  topic(/exemptfrom|(fica|socialsecurity|medicare)exempt/, 'exemptFrom'),
  topic(/employerstate|officestate|remote/, 'employerStateSlug'),
  topic(/homestate|residen|lives?in/, 'homeStateSlug'),
  topic(/workstate|^state(slug|code|name|abbr)?$/, 'stateSlug'),
  topic(/work(city|county|locality)/, 'workLocality'),
  {
    ...topic(/(?<!ni|ri|pa)city|county|town|municipal|district|zip|postal|address|^psd|^locality/, 'locality'),
    value: "the place's name",
  },
  topic(/married|marital|^filing|^status$/, 'filingStatus'),
  topic(/periodend/, 'periodEnd', STUB),
  topic(/frequency|payperiod|schedule/, 'frequency'),
  topic(/^(birth|dob$|dateofbirth|age$)/, 'age'),
  topic(/date$/, 'payDate', STUB),
  topic(/^(tax)?year$/, 'taxYear'),
  topic(/^events$|raise/, 'events', 'paycheck.year'),
  topic(/scenario|^(all)?states$/, 'scenarios', 'paycheck.compare'),
  topic(/^rows$|^employees$/, 'rows', 'paycheck.batch'),
  topic(/^actual/, 'actual', 'check_pay_stub'),
  topic(/refund/, 'targetRefund', 'household.w4'),
];

/** Money that no input takes, under names that would pass for one of the topics. */
const NOT_TAKEN =
  /(pension|retirement|401k|403b|457b?|hsa)balance|hsa(income|withdrawal|distribution)|rothira|(?<!student|car|auto)loaninterest|stockoption|homeequity/;

/** `name` is folded. */
export function topicOf(name: string): Topic | undefined {
  const found = NOT_TAKEN.test(name) ? undefined : TOPICS.find(({ about }) => about.test(name));
  // Sent as an amount, 0.05 would be five cents a check.
  if (!found?.asFraction || !/pct|percent|rate$|fraction/.test(name)) return found;
  return { ...found, value: found.asFraction };
}
