// A figure's path and value, such as `brackets.hoh[2].rate` and 0.22, in an auditor's words.

import { formatRate } from '../engine/model/money.ts';
import type { Figure } from '../engine/tables/groups.ts';
import { capitalized, inWords } from './plain-terms.ts';

/** The names that do not explain themselves once their words are parted. */
const TERMS: Readonly<Record<string, string>> = {
  hoh: 'head of household',
  head: 'head of household',
  married: 'married filing jointly',
  separate: 'married filing separately',
  annual: 'yearly',
  table: 'rate table',
  rows: 'rate table',
  base: 'base tax',
  cases: 'case',
  when: 'condition',
  fields: 'entry on the form',
  each: 'amount for each of',
  excludes: 'deductions that lower these wages',
  unconfirmed: 'deductions whose treatment is unconfirmed',
  reaches: 'falls on',
  rule: 'kind of rule',
  readOn: 'depends on',
  kind: 'kind of tax',
  only: 'applies only to',
  most: 'at most',
  number: 'district number',
  wageCap: 'wage base limit',
  phaseOut: 'phase-out',
  phaseIn: 'phase-in',
  phaseOutAbove: 'phase-out above',
  catchUp: 'catch-up by age',
  byChildren: 'by number of children',
  selfOnly: 'self-only coverage',
  family: 'family coverage',
  onFirst: 'on contributions up to',
  followsState: "uses the state's taxable wages",
  notFiled: 'with no form on file',
  usesFederalW4: 'uses Form W-4',
  federalW4: 'Form W-4',
  hsa: 'HSA',
  newEmployer: "a new employer's rate",
  upToRate: "on the work city's rate up to",
  lowersPay: 'deductions that lower disposable earnings',
  belowRate: 'for an hourly rate below',
};

type Unit = 'dollars' | 'rate' | 'count' | 'code';

/** A release holds bare numbers, so the unit goes by the figure's path. The first match holds; with none it is dollars. */
const UNITS: readonly (readonly [RegExp, Unit])[] = [
  [/\bwhen\.lines\.poverty-ratio\./, 'rate'],
  [/\bwhen\.lines\.(children|family-size)\.|\bper\.dependents\.|\bunderAge$/, 'count'],
  [/\bwhen\.lines\./, 'dollars'],
  [/\beach\.|(belowRate|shareFrom)$/, 'dollars'],
  [/\b(number|code)$|\bholidays\[\d+]\.(day|month|week)$/, 'code'],
  [/\b(rate|\w+Rate|share\w*|\w+Share\w*)(\.(single|married|hoh|separate))?$/, 'rate'],
  [
    /\b(premium|medicalFloor|phaseIn|phaseOut|creditUpTo|moreInArrears|newEmployer|\w+ForNewEmployer|range\.\w+|rateByKind\.\w+)$/,
    'rate',
  ],
  [/\b(rates|shares?|byAnnualWages|rateBy\w+)(\.\w+)?\[\d+]\.value$/, 'rate'],
  // A place with no further name after it has a bare rate.
  [/\bplaces\.(?!.*\.[a-z]\w*$)/, 'rate'],
  [
    /\b(most|mostSteps|otherPlaces|afterFirst|largestFamily|indexFactor|upToMultiple|fromYear|share\.(of|parts))$/,
    'count',
  ],
  [/\b(hours|allowances|\w+(Hours|Children|Allowances|Employees|Age)\w*|\w+Ages\.\w+|catchUp\[\d+]\.from)$/, 'count'],
  [/\b(when|entries|choices|assumed)\b/, 'count'],
];

/** No threshold in dollars is this low. A share's is then a multiple of the poverty guideline, or a family's size. */
const LEAST_DOLLAR_THRESHOLD = 10;

function unitOf(path: string, figure: number): Unit {
  if (/\bshare\[\d+]\.above$/.test(path) && figure < LEAST_DOLLAR_THRESHOLD) return 'rate';
  if (/\bshare\[\d+]\.from$/.test(path) && figure > 0 && figure < LEAST_DOLLAR_THRESHOLD) return 'count';
  return UNITS.find(([pattern]) => pattern.test(path))?.[1] ?? 'dollars';
}

/** The parts of a path. A place's name may hold a dot, as St. Louis does. */
export function stepsOf(path: string): string[] {
  return path.split(/(?<=\bplaces)\.|\.(?=[a-z\d])|(?=\[)/);
}

export function indexIn(step: string): number | undefined {
  return /^\[\d+]$/.test(step) ? Number(step.slice(1, -1)) : undefined;
}

function stepInWords(step: string, before: string | undefined): string {
  const index = indexIn(step);
  if (index !== undefined) return before === 'cases' || before === 'fields' ? ` ${index + 1}` : `, row ${index + 1}`;
  return `, ${before === 'places' ? step : (TERMS[step] ?? inWords(step.replace(/[[\]]/g, '')))}`;
}

export function nameOf(steps: readonly string[]): string {
  const words = steps.map((step, at) => (step === 'places' && steps[at + 1] ? '' : stepInWords(step, steps[at - 1])));
  return capitalized(words.join('').replace(/^,? /, ''));
}

function formatAmount(amount: number): string {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    minimumFractionDigits: digits,
    maximumFractionDigits: 12,
  });
}

const FORMATS: Readonly<Record<Unit, (figure: number) => string>> = {
  dollars: formatAmount,
  rate: formatRate,
  count: (figure) => figure.toLocaleString('en-US', { maximumFractionDigits: 12 }),
  code: String,
};

const ABBREVIATIONS = ['hoh', 'head', 'hsa'];

/** Nothing is rounded. */
export function formatFigure(path: string, figure: Figure | null): string {
  if (figure === null || figure === '') return 'none';
  if (typeof figure === 'boolean') return figure ? 'yes' : 'no';
  if (typeof figure === 'number') return FORMATS[unitOf(path, figure)](figure);
  return figure.replace(/\b[a-z][\w-]*/g, (word) => (ABBREVIATIONS.includes(word) && TERMS[word]) || inWords(word));
}

/** A group's figures, by path. */
export type Figures = Readonly<Record<string, Figure>>;

export const pathOf = (steps: readonly string[]): string => steps.join('.').replaceAll('.[', '[');

/** The names under which a row of a table holds its lower edge. */
export const THRESHOLDS = ['from', 'over', 'above'];

/** Besides `when`, the figures that decide whether a case applies. */
const CASE_LIMITS: Readonly<Record<string, string>> = {
  fromAnnualWages: 'yearly wages are at least',
  aboveAnnualWages: 'yearly wages are above',
  fromAllowances: 'allowances are at least',
  fromEmployees: 'the number of employees is at least',
  fromYear: "the employer's year is at least",
  payrollFrom: 'payroll is at least',
  wagesFrom: 'wages are at least',
  quarterlyPayrollAbove: 'quarterly payroll is above',
};

/** When the case at `casePath` applies, such as "When status is married". Empty if it is the only case. */
export function describeCase(casePath: string, figures: Figures): string {
  const conditions = Object.entries(figures).flatMap(([path, figure]) => {
    if (!path.startsWith(`${casePath}.`)) return [];
    const [key = '', field = ''] = stepsOf(path.slice(casePath.length + 1));
    const subject = key === 'when' ? `${inWords(field)} is` : CASE_LIMITS[key];
    return subject ? `${subject} ${formatFigure(path, figure).replaceAll(', ', ' or ')}` : [];
  });
  if (conditions.length > 0) return `When ${conditions.join(' and ')}`;
  return casePath.endsWith('[0]') ? '' : 'In any other case';
}

/** Such as "bracket 2 (over $26,050)". Undefined for a row that has no lower edge. */
function describeRow(rowPath: string, index: number, figures: Figures): string | undefined {
  if (/\bbyChildren\[\d+]$/.test(rowPath)) return index === 1 ? '1 child' : `${index} children`;
  const edge = THRESHOLDS.find((name) => `${rowPath}.${name}` in figures);
  if (!edge) return undefined;
  const amount = formatFigure(`${rowPath}.${edge}`, figures[`${rowPath}.${edge}`] ?? null);
  return `${`${rowPath}.rate` in figures ? 'bracket' : 'row'} ${index + 1} (${edge} ${amount})`;
}

/** One of a group's figures in words, with the filing status and the bracket that it belongs to. */
export function describeFigure(path: string, figures: Figures): string {
  const steps = stepsOf(path);
  const words = steps.flatMap((step, at) => {
    const [before, after] = [steps[at - 1], steps[at + 1]];
    const index = indexIn(step);
    if (after && ['cases', 'places', 'brackets'].includes(step)) return [];
    if (before === 'cases') return describeCase(pathOf(steps.slice(0, at + 1)), figures) || [];
    if (THRESHOLDS.includes(step) && indexIn(before ?? '') !== undefined && steps[at - 2] !== 'cases')
      return 'threshold';
    const row = index === undefined ? undefined : describeRow(pathOf(steps.slice(0, at + 1)), index, figures);
    return row ?? stepInWords(step, before).replace(/^,? /, '');
  });
  return capitalized(words.join(', '));
}
