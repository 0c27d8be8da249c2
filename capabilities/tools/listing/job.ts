// The tools that take one job. The first describes a job's inputs in full, and the later ones remind a model of them.
import { named, type Outline } from './outline.ts';

export const PAYCHECK: Outline = {
  description: [
    "Take-home pay from one job, a year and per paycheck, after the year's federal, state and local tax, FICA and payroll deductions. Start here for a salary or an hourly wage.",
    "Use it only when this job is the return's only income. For a spouse who earns, a second job, 1099 or retirement income, a move during the year, tax credits, or a refund or balance due, use calculate_household.",
    'For what is withheld from a bonus or from one particular check, use calculate_pay_stub.',
    'To compare offers, states, a raise or a 401(k) change, or to find the pay for a wanted net, use execute_calculation.',
  ].join(' '),
  showsMinimums: true,
  fields: {
    stateSlug:
      "State where the work is physically done: name or postal code, e.g. 'new-york' or 'NY'. For a federal question with no state, 'TX'",
    filingStatus:
      "'single' if not told. 'married': a joint return. 'hoh': unmarried, with a dependent. 'separate': married filing separately",
    annualSalary: 'Dollars a year. Or give grossPerPeriod and payType',
    grossPerPeriod: "With payType 'hourly', the wage for one hour. With 'salary', the gross pay of one check",
    payType: 'Required with grossPerPeriod',
    frequency:
      "How often checks come. Required unless annualSalary is given; 'biweekly' (26 a year) if not told. 'semimonthly' is twice a month",
    hoursPerWeek: 'Hourly: hours a WEEK at the regular rate, 40 by default. Those over 40 go in overtimeHoursPerWeek',
    overtimeHoursPerWeek: 'Hourly: further hours a week, at time and a half',
    pretax401kPct: 'Traditional 401(k) as a fraction: 0.06 is 6%. For Roth, dollars or over 25%, use deductions',
    healthPretax: 'Health, dental and vision premiums, dollars per check',
    hsaPretax: "HSA, dollars per check. For a family plan, add hsaCoverage: 'family'",
    earnings: {
      about:
        "Pay on top of regular pay. Always give per: 'year' for a bonus, RSUs or a yearly total, 'period' for each check. tips are paid on the check; cash_tips are taken home and reported. overtime_premium is only the extra half: a third of time-and-a-half pay, whose rest is regular pay",
      fields: named('kind', 'amount', 'per'),
    },
    deductions: {
      about:
        "Payroll deductions not given above. Each has a fraction of pay, or an amount per check or per 'year'. Each stops at its legal limit, so to max one out give a yearly amount above it. Union dues are after_tax",
      fields: named('kind', 'amount', 'fraction', 'per'),
    },
    garnishments: "[{kind, amount, per}], with calculate_pay_stub's kinds",
    children: 'Number of children under 17',
    otherDependents: 'Number of dependents aged 17 or more',
    age: 'Matters from 50',
    homeStateSlug: 'State of residence, if not the state of work',
    employerStateSlug: "For a remote worker, the state of the employer's office",
    locality:
      "Where the person LIVES, as 'Columbus, OH', if the user named a place that taxes wages: any in OH, PA or KY, the county in MD or IN, or a city such as NYC, Yonkers, Detroit, St. Louis, Denver or Portland. For a place with no such tax, 'none'",
    workLocality: 'The same for where the person works, if elsewhere',
    nonresidentAlien: 'As on an F-1 or J-1 visa',
    exemptFrom: "'socialSecurity', 'medicare': for such a visa, or a public pension job",
    taxYear: 'The current year by default',
  },
};

export const PAY_STUB: Outline = {
  description: [
    'What one check will show: what the employer withholds under the Form W-4, and the net pay.',
    "Use it for a bonus, commission, severance or RSU vest, a pay period's own hours, a garnishment, or given W-4 entries.",
    'If the user asks what is finally owed or refunded on a bonus or RSUs, use calculate_household with breakdown.',
    'To test amounts printed on a real stub, use check_pay_stub.',
  ].join(' '),
  fields: {
    stateSlug: 'State of work',
    filingStatus: "As on the W-4; 'single' if not told",
    payDate: 'Date of the check; today if not told',
    annualSalary: 'Dollars a year',
    grossPerPeriod: "One check's salary, or one hour's wage",
    payType: 'Required with grossPerPeriod',
    frequency: "Always give it; 'biweekly' if not told",
    hoursPerWeek: 'Hourly: regular hours a WEEK, not a check. 80 in two weeks is 40',
    overtimeHoursPerWeek: 'Hourly: overtime hours a WEEK',
    workweeks: {
      about:
        'For weeks that differ, in place of the pay above: a list for each week, with all its hours at the base rate. Overtime is added. Two weeks: [[{hours: 46, rate: 20}], [{hours: 38, rate: 20}]]',
      fields: named('hours', 'rate'),
    },
    pretax401kPct: '0.06 is 6%',
    healthPretax: 'Per check',
    earnings: {
      about:
        'Paid on this check, on top of any regular pay: the whole amount, with no per. For a check of its own, leave out the regular pay',
      fields: { ...named('kind', 'amount'), retirement: 'true if the 401(k) rate comes out of this too' },
    },
    deductions: "[{kind, amount or fraction}], with calculate_paycheck's kinds",
    garnishments: {
      about: 'The amount ordered per check. For the most that can be taken, give the whole pay',
      fields: named('kind', 'amount'),
    },
    w4: {
      about: 'Form W-4 entries',
      fields: {
        multipleJobs: 'Step 2 box',
        dependentCredits: "Step 3: the year's credits for children and dependents, in dollars",
        otherIncome: 'Step 4(a)',
        deductions: 'Step 4(b)',
        extraWithholding: 'Step 4(c), per check',
        exempt: '',
        allowances: 'Only on a form from before 2020',
      },
    },
    stateCertificate: "The state's own form, such as {allowances: 1, extraWithholding: 10}",
    ytd: {
      about:
        "This employer's totals before this check. It decides whether Social Security has stopped, so for a high earner estimate gross from the salary and date if not told",
      fields: { gross: '', retirement: '401(k) contributions' },
    },
    homeStateSlug: 'State of residence, if another',
    locality: 'Home, as in calculate_paycheck',
    workLocality: 'Place of work, if elsewhere',
  },
};

export const CHECK_STUB: Outline = {
  description:
    'Whether a real pay stub is right, and if not, why: it finds the W-4 entry, deduction or cap that explains the printed amounts. Give the pay and deductions, and put the printed taxes in actual.',
  restAsIn: 'calculate_pay_stub',
  fields: {
    stateSlug: 'State of work',
    filingStatus: "As on the W-4; 'single' if not told",
    payDate: 'Date of the check; today if not told',
    grossPerPeriod: "This check's regular gross pay, with payType 'salary'; or one hour's wage, with 'hourly'",
    payType: 'Required with grossPerPeriod',
    frequency: 'How often checks come',
    hoursPerWeek: 'Hourly: regular hours a week',
    deductions: "Such as [{kind: '401k', amount: 150}, {kind: 'health', amount: 80}]",
    w4: 'As in calculate_pay_stub',
    ytd: 'Before this check: {gross}',
    locality: 'Home, as in calculate_paycheck',
    actual: {
      about: "This check's amounts, only those that the user gave. Not year to date",
      fields: {
        ...named('gross', 'federal', 'socialSecurity', 'medicare'),
        state: 'Income tax',
        statePayroll: 'Disability, paid leave and unemployment, summed',
        ...named('local', 'net'),
      },
    },
  },
};
