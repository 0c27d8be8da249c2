// A company's checks in each payroll service's layout, as rows of cells. The layouts are rebuilt from public descriptions.
import { DEDUCTIONS, EMPLOYER_TAXES, round, TAXES, total } from './company.ts';

const usDate = (date) => `${date.slice(5, 7)}/${date.slice(8)}/${date.slice(0, 4)}`;
const amount = (value) => (value ? value.toFixed(2) : '');
const lastFirst = ({ worker }) => `${worker.last}, ${worker.first}`;
const STATES = ['CA', 'NY', 'PA', 'NJ', 'IL'];

function groups(checks, keyOf) {
  const byKey = new Map();
  for (const check of checks) byKey.set(keyOf(check), [...(byKey.get(keyOf(check)) ?? []), check]);
  return [...byKey.values()];
}

/** A column is a heading, and the name of an amount or a function of the check. */
const cellOf = (check, from) => (typeof from === 'string' ? check[from] : from(check));
const shown = (value) => (typeof value === 'number' ? amount(value) : value);
const rowOf = (columns, check) => columns.map(([, from]) => shown(cellOf(check, from)));
const headerOf = (columns) => columns.map(([heading]) => heading);
const totalsOf = (columns, checks, label) =>
  columns.map(([, from], at) => {
    if (at === 0) return label;
    return typeof cellOf(checks[0], from) === 'number'
      ? amount(round(checks.reduce((sum, check) => sum + cellOf(check, from), 0)))
      : '';
  });
const inState =
  (state, name, sign = 1) =>
  (check) =>
    check.worker.state === state ? sign * check[name] : 0;
const byState = (states, headingOf, name, sign = 1) =>
  states.map((state) => [headingOf(state), inState(state, name, sign)]);

// biome-ignore format: a layout's columns read best in rows
function plain(checks) {
  const columns = [
    ['Employee ID', ({ worker }) => worker.id], ['Pay date', ({ payDate }) => payDate], ['State', ({ worker }) => worker.state],
    ['Filing status', ({ worker }) => worker.status], ['Step 3', ({ worker }) => worker.step3], ['Gross', 'gross'], ['Bonus', 'bonus'],
    ['401(k) amount', 'k401'], ['Roth 401(k) amount', 'roth'], ['Health', 'health'], ['Federal', 'federal'], ['Social Security', 'socialSecurity'],
    ['Medicare', 'medicare'], ['State tax', 'state'], ['SDI', (check) => total(check, TAXES.slice(4))], ['Net pay', 'net'],
  ];
  return [headerOf(columns), ...checks.map((check) => rowOf(columns, check))];
}

// biome-ignore format: a layout's columns read best in rows
function adpWorkforceNow(checks) {
  const columns = [
    ['ASSOCIATE ID', ({ worker }) => worker.id], ['NAME', lastFirst], ['PAY DATE', ({ payDate }) => usDate(payDate)],
    ['WORKED IN STATE', ({ worker }) => worker.state], ['REGULAR EARNINGS', 'regular'], ['ADDITIONAL EARNINGS : BNS-BONUS', 'bonus'],
    ['TOTAL EARNINGS', 'gross'], ['GROSS PAY', 'gross'], ['FEDERAL INCOME - EMPLOYEE TAX', 'federal'],
    ['SOCIAL SECURITY - EMPLOYEE TAX', 'socialSecurity'], ['MEDICARE - EMPLOYEE TAX', 'medicare'], ['MEDICARE - EMPLOYEE TAXABLE', 'ficaWages'],
    ['WORKED IN STATE - EMPLOYEE TAX', 'state'], ['SDI - EMPLOYEE TAX', 'disability'], ['FAMILY LEAVE INSURANCE - EMPLOYEE TAX', 'leave'],
    ['SUI - EMPLOYEE TAX', (check) => total(check, ['unemployment', 'workforce'])], ['TOTAL EMPLOYEE TAX', (check) => total(check, TAXES)],
    ['VOLUNTARY DEDUCTION : K-ADP 401K', 'k401'], ['R_Roth 401k $_Deduction', 'roth'], ['VOLUNTARY DEDUCTION : MED-MEDICAL', 'health'],
    ['CK1_CHECKING_Deduction', 'net'], ['NET PAY', () => '0.00'], ['TAKE HOME', 'net'],
    ['SOCIAL SECURITY - EMPLOYER TAX', 'employerSocialSecurity'], ['MEDICARE - EMPLOYER TAX', 'employerMedicare'],
    ['FUTA - EMPLOYER TAX', 'futa'], ['SUI - EMPLOYER TAX', 'sui'], ['TOTAL EMPLOYER TAX', (check) => total(check, EMPLOYER_TAXES)],
  ];
  const ofWorker = (own) => [...own.map((check) => rowOf(columns, check)), totalsOf(columns, own, `Totals For Associate ID ${own[0].worker.id}`)];
  return [['Payroll History'], ['Example Works LLC'], headerOf(columns), ...groups(checks, ({ worker }) => worker).flatMap(ofWorker), totalsOf(columns, checks, 'Report Totals')];
}

// biome-ignore format: a layout's columns read best in rows
function adpRun(checks) {
  const earning = (number, label, name) => [[`Earning ${number}`, (check) => (check[name] ? label : '')], ['Hours', () => ''], ['Rate', () => ''], ['Amount', name]];
  const columns = [
    ['Employee Name', lastFirst], ['SSN', ({ worker }) => `xxx-xx-${1000 + worker.n}`], ['Pay Frequency', () => 'Biweekly'], ['Department', () => 'Shop'],
    ...earning(1, 'Regular', 'regular'), ...earning(2, 'Bonus', 'bonus'), ['Total Earnings', 'gross'],
    ['FED FIT', 'federal'], ['FED SOCSEC', 'socialSecurity'], ['FED MEDCARE', 'medicare'], ...byState(STATES, (state) => `${state} SIT`, 'state'),
    ...byState(['CA', 'NY', 'NJ'], (state) => `${state} SDI`, 'disability'), ...byState(['NY', 'NJ'], (state) => `${state} FLI`, 'leave'),
    ['PA SUI', inState('PA', 'unemployment')], ['NJ SUI', (check) => round(inState('NJ', 'unemployment')(check) + check.workforce)],
    ['Total Taxes', (check) => total(check, TAXES)], ['401(k) plan $', 'k401'], ['Roth 401(k) plan $', 'roth'], ['Medical pre-tax', 'health'],
    ['Deduction Total', (check) => total(check, DEDUCTIONS)], ['Net Pay', 'net'], ['FED SOCSEC-ER', 'employerSocialSecurity'],
    ['FED MEDCARE-ER', 'employerMedicare'], ['FED FUTA', 'futa'], ...byState(['TX', ...STATES], (state) => `${state} SUI-ER`, 'sui'),
    ['Total Employer Liability', (check) => total(check, EMPLOYER_TAXES)], ['Payment 1 Check Date', ({ payDate }) => usDate(payDate)],
  ];
  return [['Payroll Detail'], ['Example Works LLC'], [], headerOf(columns), ...checks.map((check) => rowOf(columns, check)), totalsOf(columns, checks, 'Company Total')];
}

// biome-ignore format: a layout's columns read best in rows
function gusto(checks) {
  const all = [
    ['Last Name', ({ worker }) => worker.last], ['First Name', ({ worker }) => worker.first], ['Work Address', () => '1 Main St, Anytown'],
    ['Employee Type', () => 'Salary/No overtime'], ['Payment', () => 'Direct Deposit'], ['Regular (Hours)', () => '80.00'], ['Regular (Amount)', 'regular'],
    ['Bonus', 'bonus'], ['Gross Earnings', 'gross'], ['401(k) (Employee Deduction)', 'k401'], ['Roth 401(k) (Employee Deduction)', 'roth'],
    ['Medical Insurance (Employee Deduction)', 'health'], ['Employee Taxes', (check) => total(check, TAXES)], ['Federal Income Tax (Employee)', 'federal'],
    ['Social Security (Employee)', 'socialSecurity'], ['Medicare (Employee)', 'medicare'], ...byState(STATES, (state) => `${state} State Tax (Employee)`, 'state'),
    ...byState(['CA', 'NY', 'NJ'], (state) => `${state} SDI (Employee)`, 'disability'), ...byState(['NY', 'NJ'], (state) => `${state} Family Leave (Employee)`, 'leave'),
    ...byState(['PA', 'NJ'], (state) => `${state} Unemployment Tax (Employee)`, 'unemployment'), ['NJ Workforce Development (Employee)', 'workforce'],
    ['Employer Taxes', (check) => total(check, EMPLOYER_TAXES)], ['Social Security (Employer)', 'employerSocialSecurity'], ['Medicare (Employer)', 'employerMedicare'],
    ['FUTA (Employer)', 'futa'], ...byState(['TX', ...STATES], (state) => `${state} Unemployment Tax (Employer)`, 'sui'), ['Net Pay', 'net'], ['Check Amount', 'net'],
  ];
  const section = (paid) => {
    // A payroll lists only the lines that it paid.
    const columns = all.filter(([, from]) => paid.some((check) => cellOf(check, from)));
    const date = usDate(paid[0].payDate);
    return [['Employee Earnings'], ['Payroll period', `${date} - ${date}`], ['Pay day', date], headerOf(columns), ...paid.map((check) => rowOf(columns, check)), totalsOf(columns, paid, 'Payroll Totals'), []];
  };
  return [['Payroll Journal Report'], ['Example Works LLC'], [], ...groups(checks, ({ payDate }) => payDate).flatMap(section)];
}

// biome-ignore format: a layout's columns read best in rows
function quickBooks(checks) {
  const less = (...names) => (check) => -total(check, names);
  const columns = [
    ['Name', lastFirst], ['Pay date', ({ payDate }) => usDate(payDate)], ['Hours - total', () => '80'], ['Gross pay - total', 'gross'],
    ['Gross pay - Salary', 'regular'], ['Gross pay - Bonus', 'bonus'], ['Pretax deductions - total', less('k401', 'health')],
    ['Pretax deductions - 401(k)', less('k401')], ['Pretax deductions - Health Insurance', less('health')],
    ['Adjusted gross', (check) => round(check.gross - check.k401 - check.health)], ['Employee taxes - total', less(...TAXES)],
    ['Employee taxes - FIT', less('federal')], ['Employee taxes - SS', less('socialSecurity')], ['Employee taxes - Med', less('medicare')],
    ...byState(STATES, (state) => `Employee taxes - ${state} IT`, 'state', -1),
    ...byState(['CA', 'NY', 'NJ'], (state) => `Employee taxes - ${state} State Disability Ins`, 'disability', -1),
    ...byState(['NY', 'NJ'], (state) => `Employee taxes - ${state} Paid Family Leave`, 'leave', -1),
    ['Employee taxes - SUI Employee', less('unemployment', 'workforce')], ['Employee Aftertax deductions - total', less('roth')],
    ['Employee Aftertax deductions - Roth 401(k)', less('roth')], ['Net pay', 'net'], ['Employer taxes - total', (check) => total(check, EMPLOYER_TAXES)],
    ['Employer taxes - FUTA Employer', 'futa'], ['Employer taxes - Social Security Employer', 'employerSocialSecurity'],
    ['Employer taxes - Medicare Employer', 'employerMedicare'], ...byState(['TX', ...STATES], (state) => `Employer taxes - ${state} SUI Employer`, 'sui'),
  ];
  const newestFirst = checks.toSorted((a, b) => b.payDate.localeCompare(a.payDate));
  return [['Example Works LLC'], ['Payroll details report'], headerOf(columns), ...newestFirst.map((check) => rowOf(columns, check)), totalsOf(columns, checks, 'Total')];
}

const sumOf = (checks, names) => amount(round(checks.reduce((sum, check) => sum + total(check, names), 0)));

/** The labels and amounts of the lines that a check has. `XX` in a label is the worker's state. */
const linesOf = (check, labels) =>
  Object.entries(labels).flatMap(([name, label]) =>
    check[name] ? [[label.replace('XX', check.worker.state), amount(check[name])]] : [],
  );

// biome-ignore format: a layout's columns read best in rows
function paychex(checks) {
  const sections = {
    Earnings: { regular: 'Regular', bonus: 'Bonus' },
    Withholdings: { socialSecurity: 'Social Security', medicare: 'Medicare', federal: 'Fed Income Tax', state: 'XX Income Tax', disability: 'XX Disability', leave: 'XX PFL', unemployment: 'XX Unemploy', workforce: 'NJ EE Work Dev' },
    Deductions: { k401: 'PX401 EEPRE', roth: 'Roth 401k', health: 'Medical' },
    'Employer Liabilities': { employerSocialSecurity: 'Social Security', employerMedicare: 'Medicare', futa: 'Fed Unemploy', sui: 'XX Unemploy' },
  };
  const block = (check) => [
    ...Object.entries(sections)
      .flatMap(([section, labels]) => linesOf(check, labels).map((line) => [section, ...line]))
      .map((line, at) => (at === 0 ? [lastFirst(check), check.worker.id, usDate(check.payDate), ...line, amount(check.net)] : ['', '', '', ...line, ''])),
    ['EMPLOYEE TOTAL', '', '', '', '', amount(check.gross), amount(check.net)],
  ];
  const header = ['Employee Name', 'ID', 'Check Date', 'Section', 'Description', 'Amount', 'Net Pay'];
  return [['Payroll Journal'], header, ...checks.flatMap(block), ['COMPANY TOTALS', '', '', 'Earnings', 'Regular', sumOf(checks, ['regular']), ''], ['', '', '', 'Withholdings', 'Medicare', sumOf(checks, ['medicare']), '']];
}

// biome-ignore format: a layout's columns read best in rows
function paylocity(checks) {
  const block = (check) => {
    const earnings = linesOf(check, { regular: 'REG', bonus: 'BONUS' });
    const taxes = linesOf(check, { federal: 'FITW', socialSecurity: 'SS', medicare: 'MED', state: 'XX', disability: 'XXSDI-E', leave: 'XXFLI-E', unemployment: 'XXSUI-E', workforce: 'NJSUI-E', employerSocialSecurity: 'SS-R', employerMedicare: 'MED-R', futa: 'FUTA', sui: 'XXSUI' });
    const deductions = linesOf(check, { k401: '401K', roth: 'ROTH', health: 'MED' });
    return taxes.map(([tax, withheld], at) => {
      const [earning = '', earned = ''] = earnings[at] ?? [];
      const own = (...cells) => cells.map((cell) => (at === 0 ? cell : ''));
      return [...own(check.worker.id, 'B'), earning, '', '', earned, tax, 'S-0', '', withheld, ...(deductions[at] ?? ['', '']), ...own(usDate(check.payDate), amount(check.net), amount(check.net))];
    });
  };
  const header = 'Emp Id,Freq,Code,Hours,Rate,Amount,Code,Status,Taxable,Amount,Code,Amount,Chk Date,Net,Dir Dep'.split(',');
  return [['Payroll Register'], header, ...checks.flatMap(block), header.map((_, at) => ({ 0: 'Report Totals', 5: sumOf(checks, ['gross']), 9: sumOf(checks, TAXES), 13: sumOf(checks, ['net']) })[at] ?? '')];
}

// biome-ignore format: a layout's columns read best in rows
function workday(checks) {
  const labels = {
    regular: 'Regular Wages', bonus: 'Bonus', socialSecurity: 'OASDI', medicare: 'Medicare', federal: 'Federal Withholding', state: 'State Tax - XX',
    disability: 'XX SDI', leave: 'XX Paid Family Leave', unemployment: 'XX SUI', workforce: 'NJ SUI', ficaWages: 'Medicare - Taxable Wages', k401: '401(k)', roth: 'Roth 401(k)',
    health: 'Medical', employerSocialSecurity: 'OASDI (ER)', employerMedicare: 'Medicare (ER)', futa: 'FUTA (ER)', sui: 'SUI (ER) - XX', net: 'Net Pay',
  };
  // The dates are a spreadsheet's serial numbers.
  const serial = (date) => String(Date.parse(date) / 86_400_000 + 25_569);
  const lines = (check) => linesOf(check, labels).map((line) => [`${check.worker.first} ${check.worker.last}`, serial(check.payDate), ...line]);
  return [['Worker', 'Payment Date', 'Pay Component', 'Amount'], ...checks.flatMap(lines)];
}

export const VENDOR_LAYOUTS = { adpWorkforceNow, adpRun, gusto, quickBooks, paychex, paylocity, workday };

export { plain as plainLayout };
