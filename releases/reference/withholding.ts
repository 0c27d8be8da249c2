// Checks a release's state withholding against the agencies' worked examples for its year.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IsoDate } from '../../engine/model/calendar.ts';
import { RequestError } from '../../engine/model/errors.ts';
import type { Certificate, Frequency } from '../../engine/model/job.ts';
import { dollars, type Money, money, ZERO } from '../../engine/model/money.ts';
import { fixed } from '../../engine/model/payday.ts';
import type { Group } from '../../engine/model/table-group.ts';
import { Worksheet } from '../../engine/model/worksheet.ts';
import type { PartOfCheck, StateCheck } from '../../engine/paycheck/state/check.ts';
import { applyFormula } from '../../engine/paycheck/state/formula.ts';
import { stateWithholding } from '../../engine/paycheck/state/state-withholding.ts';
import { findState, type State } from '../../engine/places/states.ts';
import { editionsByPath } from '../../engine/tables/groups.ts';
import { payItem, type Tables } from '../../engine/tables/load.ts';
import { holdsFor, type Scope, type SuiteOutcome } from './suite.ts';

/** Payroll periods that some examples use and a pay stub does not offer, with how many make a year. */
const OTHER_PERIODS = { daily: 260, quarterly: 4 } as const;

export interface WithholdingExample extends Scope {
  state: string;
  source: string;
  payDate: IsoDate;
  frequency: Frequency | keyof typeof OTHER_PERIODS;
  wages: number;
  /** If present, the example gives the tax on the bonus alone. */
  bonus?: number;
  certificate: Certificate;
  federalTax?: number;
  ficaTax?: number;
  printed: number;
  /** Where the agency's example departs from its formula. */
  difference?: { formulaGives: number; reason: string };
}

/** The examples that hold for the release. */
export function readWithholdingExamples({ taxYear, version }: Tables, taxDataDirectory: string): WithholdingExample[] {
  const path = join(taxDataDirectory, 'reference', `withholding-${taxYear}.json`);
  const examples: WithholdingExample[] = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
  return examples.filter((example) => holdsFor(example, version));
}

export function checkWithholdingExamples(release: Tables, taxDataDirectory: string): SuiteOutcome {
  const outcome = { total: 0, failures: [] as string[], pinnedDifferences: 0 };
  for (const example of readWithholdingExamples(release, taxDataDirectory)) {
    const { state, source, frequency, wages, printed, difference } = example;
    const [found, expected] = [outcomeOf(release, example), difference?.formulaGives ?? printed];
    outcome[difference && found === expected ? 'pinnedDifferences' : 'total']++;
    if (found !== expected) {
      outcome.failures.push(`${state}, ${source}, ${frequency} ${wages}: withholding is ${found}, not ${expected}`);
    }
  }
  return outcome;
}

/** The states' groups that claim grade W for the year with no example behind them. A bonus rule needs one of a bonus. */
export function unprovenGrades(release: Tables, taxDataDirectory: string): string[] {
  const examples = readWithholdingExamples(release, taxDataDirectory).filter(({ difference }) => !difference);
  const claimsExample = ({ evidence }: Group): boolean =>
    evidence.grade === 'W' && evidence.status !== 'carried-forward';
  return Object.values(release.states).flatMap(({ slug, withholding }) => {
    const own = examples.filter(({ state }) => state === slug);
    return [...editionsByPath({ withholding })]
      .filter(([, editions]) => editions.some(claimsExample))
      .filter(([path]) => !own.some(({ bonus }) => bonus !== undefined || !path.startsWith('withholding.bonus')))
      .map(([path]) => `${release.taxYear}/states/${slug}/withholding.yaml: ${path}`);
  });
}

/** An example may use a certificate field that an older release lacks. That fails the example, not the build. */
function outcomeOf(release: Tables, example: WithholdingExample): number | string {
  try {
    return withheldIn(release, example);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return `refused (${error.fields.map(({ message }) => message).join('; ')})`;
  }
}

export function withheldIn(release: Tables, example: WithholdingExample): number {
  const state = findState(release, example.state);
  const { payDate, frequency, certificate, bonus } = example;
  if (frequency === 'daily' || frequency === 'quarterly') return dollars(byFormulaAlone(state, example, frequency));

  const check: StateCheck = {
    dates: fixed({ payDate, periodEnd: payDate }),
    frequency,
    filingStatus: 'single',
    w4: {},
    certificate,
    regular: { pay: [payItem(release, 'regular', money(example.wages))], ...federalTaxesOf(example) },
    earlier: fixed({ ficaTax: ZERO, supplemental: ZERO }),
  };
  const taxOn = (paid: StateCheck): Money => stateWithholding(state, paid, new Worksheet()).tax;
  if (bonus === undefined) return dollars(taxOn(check));
  const pay = [payItem(release, 'bonus', money(bonus))];
  return dollars(taxOn({ ...check, bonus: { pay, ...federalTaxesOf({}), method: 'flat' } }).minus(taxOn(check)));
}

function byFormulaAlone(state: State, example: WithholdingExample, name: keyof typeof OTHER_PERIODS): Money {
  if (!state.withholding) return ZERO;

  const input = {
    ...federalTaxesOf(example),
    date: example.payDate,
    period: { name, perYear: OTHER_PERIODS[name] },
    certificate: example.certificate,
    wages: money(example.wages),
    earlierFicaTax: fixed(ZERO),
  };
  return applyFormula(state.withholding, input, new Worksheet()).tax;
}

function federalTaxesOf(amounts: Pick<WithholdingExample, 'federalTax' | 'ficaTax'>): Omit<PartOfCheck, 'pay'> {
  return {
    federalTax: money(amounts.federalTax ?? 0),
    ficaTax: money(amounts.ficaTax ?? 0),
  };
}
