// What must hold of any answer, whatever was asked. Each fault is a line of text that names where it is.
import { TAX_CATEGORIES } from '../../../engine/model/tax-lines.ts';
import { inCents } from '../../support/stub.ts';

/** What the caller sent comes back as it was. */
const ECHOED = /\.(inputs|id|changed|certificate)\b/;
const DIFFERENCES = /\.(changes|steps|returns|byMonth|difference|marginalRate|breakdown)\b/;

const annual = (names) => names.map((name) => `${name}Annual`);
const ADDED = ['gross', 'reimbursed', 'taxFromShares'];
const KEPT_OR_TAKEN = ['net', 'pretax', 'afterTax', 'garnished'];
const EMPLOYER_TAXES = ['socialSecurity', 'medicare', 'futa', 'stateUnemployment', 'otherTax'];

/** Wherever an object has all of `marks`, the two lists of its fields have the same sum. One that it lacks is zero. */
const SUMS = [
  [['gross', 'net', 'pretax'], ADDED, [...KEPT_OR_TAKEN, ...TAX_CATEGORIES]],
  // A household's net income counts the refundable credits. A job's take-home pay does not.
  [
    annual(['net', 'afterTax', 'selfEmployment']),
    annual([...ADDED, 'refundableCredits', 'stateRefundableCredits', 'localRefundableCredits']),
    annual([...KEPT_OR_TAKEN, 'totalTax']),
  ],
  [['netAnnual', 'afterTaxAnnual', 'netPerPeriod'], annual(ADDED), annual([...KEPT_OR_TAKEN, 'totalTax'])],
  [
    annual(['totalTax', 'federal']),
    ['totalTaxAnnual'],
    annual([...TAX_CATEGORIES, 'selfEmployment', 'investmentTax', 'earlyDistributionTax']),
  ],
  [['futaAnnual'], ['totalTaxAnnual'], annual(EMPLOYER_TAXES)],
  [['futaAnnual'], ['totalCostAnnual'], annual(['gross', 'otherPay', 'totalTax', 'match', 'benefits'])],
  [['liability'], ['withheld', 'estimatedPayments', 'refundableCredits', 'balanceDue'], ['liability', 'refund']],
];

const amountsIn = (object, fields) => fields.map((field) => object[field] ?? 0);
const amountsOf = (list, field = 'amount') => list.map((each) => each[field]);

/** Pairs of lists with the same sum, each under a name. */
function sumsIn(object) {
  const { result, lines, perPeriod, checks, totals, deductions } = object;
  const sums = SUMS.filter(([marks]) => marks.every((mark) => mark in object)).map(([, left, right]) => [
    left.join(' + '),
    amountsIn(object, left),
    amountsIn(object, right),
  ]);
  const paid = result?.expected ?? result?.totals ?? result;
  if (paid && lines) {
    sums.push(['lines', amountsOf(lines), amountsIn(paid, 'net' in paid ? TAX_CATEGORIES : ['totalTaxAnnual'])]);
  }
  if (paid && deductions) sums.push(['deductions', Object.values(deductions), [paid.pretax, paid.afterTax]]);
  if (perPeriod) {
    const [, added, taken] = SUMS[0];
    sums.push(['perPeriod', [object.grossPerPeriod, ...amountsIn(perPeriod, added)], amountsIn(perPeriod, taken)]);
  }
  if (checks && totals) {
    sums.push(...Object.keys(totals).map((field) => [`totals.${field}`, [totals[field]], amountsOf(checks, field)]));
  }
  return sums;
}

/** A year's tax on pay in kind can be more than its cash. No check can leave less than nothing. */
const YEARS_NET = /\.(netAnnual|netPerPeriod|perPeriod\.net)$/;
const PAY_IN_KIND = /fringe|group_term_life|stock_sale|owner_health|imputed|"rsu"|"nso"/;

/** A minister owes tax that no check withholds, even if deductions take all of the pay. */
const NOT_WITHHELD = /"minister"/;

/** A loss, or an adjustment, can be more than the income. */
const INCOME = /\.(adjustedGrossAnnual|grossAnnual|netAnnual)$/;
const LOSSES = /"(income|expenses)"/;

/** Louisiana's certificate lowers withholding by a negative extra amount. */
const ADVISED_ENTRY = /\.(stateForms\..*\.extraWithholding|newStateForms\..*\.value)$/;
const LOUISIANA = /"(louisiana|la)"/i;

const mayBeNegative = (path, sent) =>
  (ADVISED_ENTRY.test(path) && LOUISIANA.test(sent)) ||
  DIFFERENCES.test(path) ||
  (YEARS_NET.test(path) && (PAY_IN_KIND.test(sent) || NOT_WITHHELD.test(sent))) ||
  (INCOME.test(path) && LOSSES.test(sent));

/** `sent` is the question as JSON. */
export function faultsIn(value, sent = '', path = '') {
  if (ECHOED.test(path) || /schema$/i.test(path)) return [];
  if (typeof value === 'number') {
    return Number.isFinite(value) && (value >= 0 || mayBeNegative(path, sent)) ? [] : [`${path} is ${value}`];
  }
  if (typeof value !== 'object' || value === null) return [];
  return [
    ...sumsIn(value)
      .filter(([, left, right]) => inCents(left) !== inCents(right))
      .map(([name, left, right]) => `${path} ${name}: ${left.join(' + ')} is not ${right.join(' + ')}`),
    ...Object.entries(value).flatMap(([key, child]) => faultsIn(child, sent, `${path}.${key}`)),
  ];
}

/** What a value that was never meant for text leaves in it, unless the caller sent that. */
export function slipsIn(text, sent) {
  return (text.match(/\bNaN\b|Infinity|undefined|\[object /g) ?? []).filter((slip) => !sent.includes(slip));
}
