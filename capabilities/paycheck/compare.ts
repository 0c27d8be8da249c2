import * as z from 'zod';
import { excerpt } from '../../engine/model/errors.ts';
import type { Explanation } from '../../engine/model/step-log.ts';
import { byNetPay, type Contender, type Standing, standingOf } from '../../engine/planning/compare.ts';
import { inEveryState } from '../../engine/planning/every-state.ts';
import { estimatePaycheck } from '../../engine/returns/estimate.ts';
import type { Tables } from '../../engine/tables/load.ts';
import {
  allStatesRequired,
  listWithAllStates,
  scenarioBesideList,
  scenarioRequired,
  scenariosRequired,
} from '../../notes/comparisons.ts';
import { type Note, type Worded, withNotes, worded } from '../../notes/note.ts';
import { defineCapability } from '../capability.ts';
import { type CrossCheck, type InputOf, inputObject, listOf } from '../input/containers.ts';
import { detail, flag, text } from '../input/fields.ts';
import { checkJob, estimateFields, optionalStateField } from '../input/job.ts';
import { within, withinEach } from '../input/parse.ts';
import { placeIds } from '../input/place-ids.ts';
import { type EstimateRequest, readEstimate } from '../input/read-job.ts';
import { checkAgainstRelease } from '../input/release-check.ts';
import { ANNUAL_MEANINGS } from '../output/annual.ts';
import { abridgeComparison, abridgedComparisonSchema, summarizeComparison } from '../output/comparison.ts';
import { estimateResultSchema } from '../output/estimate.ts';
import { mergeNotes } from '../output/merge-notes.ts';
import { kindSchema, numbers, reportShape, warningsSchema } from '../output/schemas.ts';
import { pinFields } from '../pins.ts';

const MAX_SCENARIOS = 51;

/** Each is searched for the pay at which it breaks even. */
const ESTIMATES_PER_SCENARIO = 25;

const label = text(60).optional().describe("Its name in the ranking; the state's name by default");

const movableFields = {
  ...estimateFields,
  stateSlug: optionalStateField.describe('The state to measure from; by default the one with the highest net pay'),
  label: label.describe('Not used: each entry is named for its state'),
};

const fields = {
  scenarios: listOf(inputObject({ ...estimateFields, label }, checkJob), 2, MAX_SCENARIOS)
    .optional()
    .describe('The jobs to compare. Differences are measured from the first'),
  scenario: inputObject(movableFields, checkJob).optional().describe('One job to place in every state, with allStates'),
  allStates: flag().default(false).describe('Compare scenario across the 50 states and DC'),
  detail: detail(),
  ...pinFields,
};

type Input = InputOf<typeof fields>;

const checkForm: CrossCheck<Input> = ({ scenarios, scenario, allStates }, fail) => {
  if (allStates && scenarios) fail('scenarios', listWithAllStates());
  else if (allStates && !scenario) fail('scenario', scenarioRequired());
  else if (scenario && scenarios) fail('scenario', scenarioBesideList());
  else if (scenario && !allStates) fail('allStates', allStatesRequired());
  else if (!allStates && !scenarios) fail('scenarios', scenariosRequired());
};

interface Lineup {
  contenders: Contender[];
  warnings: Note[];
  /** The inputs, with states and places as ids. */
  inputs: object;
}

/** `request` is the job as it is echoed, with states and places as ids. */
function contender(release: Tables, given: EstimateRequest, name?: string): Contender & { request: object } {
  const job = readEstimate(given);
  const estimate = withNotes(estimatePaycheck(release, job), checkAgainstRelease(release, given, ['returns']));
  const places = placeIds(release, given);
  return { label: name || estimate.state.name, job: { ...job, ...places }, request: { ...given, ...places }, estimate };
}

function listedLineup(release: Tables, scenarios: NonNullable<Input['scenarios']>): Lineup {
  const given = withinEach('scenarios', scenarios, (job) => contender(release, job, job.label));
  const contenders = given.map((own, index) => {
    const isShared = given.some((other) => other !== own && other.label === own.label);
    return isShared ? { ...own, label: `${own.label} (scenario ${index + 1})` } : own;
  });
  return { contenders, warnings: [], inputs: { scenarios: given.map(({ request }) => request) } };
}

function everyStateLineup(release: Tables, scenario: NonNullable<Input['scenario']>): Lineup {
  const { jobs, warnings } = inEveryState(release, scenario);
  const contenders = jobs.map((job) => contender(release, job));
  if (scenario.stateSlug === undefined) return { contenders: byNetPay(contenders), warnings, inputs: {} };
  return { contenders, warnings, inputs: { scenario: contenders[0]?.request } };
}

/** Each job's steps under its label, and every group once. */
function explanationOf(contenders: readonly Contender[]): Explanation | undefined {
  const steps = contenders.flatMap(({ label, estimate: { steps = [] } }) =>
    steps.map((step) => ({ ...step, section: `${excerpt(label)}: ${step.section}` })),
  );
  const groups = new Map(contenders.flatMap(({ estimate: { groups = [] } }) => groups.map((each) => [each.id, each])));
  return steps.length > 0 ? { steps, groups: [...groups.values()] } : undefined;
}

const job = { grossPerPeriod: 3000, frequency: 'biweekly', payType: 'salary', filingStatus: 'single' };

const OFFERS = {
  scenarios: [
    { stateSlug: 'texas', ...job },
    { stateSlug: 'california', ...job },
  ],
};

export const paycheckCompare = defineCapability({
  id: 'paycheck.compare',
  title: 'Compare offers or states',
  description:
    'Ranks 2 to 51 jobs, or one job in every state, by yearly net pay, with the difference from the first line by line and the salary at which each would match it.',
  keywords:
    'compare comparison versus vs between offers jobs states move moving relocate rank best worst highest lowest cheapest difference break even equivalent raise better promotion drop increase contribute',
  input: inputObject(fields, checkForm),
  output() {
    const { steps, groups, ...report } = reportShape();
    const standing = z.object({
      rank: z.number().describe('1 has the highest net pay; equal pay shares a rank'),
      label: z.string().describe("The scenario's label, or its state's name"),
      result: estimateResultSchema(),
      difference: z
        .object({
          ...numbers(ANNUAL_MEANINGS),
          netPerPeriod: z
            .number()
            .nullable()
            .describe('Take-home pay for one pay period; null if the frequencies differ'),
        })
        .describe("This job's amounts minus the baseline's"),
      breakEvenGrossAnnual: z
        .number()
        .nullable()
        .describe("The yearly gross at which this job gives the baseline's net pay; null if none does"),
      ...report,
    });
    const result = z
      .object({
        baseline: z.string().describe('The label of the job that the others are measured from'),
        ranking: z.array(standing).describe('The jobs, highest net pay first'),
      })
      .describe('The comparison, in dollars');
    return z.object({ kind: kindSchema('annual_estimate'), result, warnings: warningsSchema(), steps, groups });
  },
  example: OFFERS,
  operations: {
    scenarios: { description: 'Ranks the jobs that are listed', example: OFFERS },
    all_states: {
      description: 'Places one job in every state',
      example: { scenario: job, allStates: true, detail: 'summary' },
    },
  },
  nestedPins: ({ scenario, scenarios = [] }) =>
    scenario
      ? { 'scenario.': scenario }
      : Object.fromEntries(scenarios.map((each, index) => [`scenarios[${index}].`, each])),
  work: ({ scenarios }) => (scenarios?.length ?? MAX_SCENARIOS) * ESTIMATES_PER_SCENARIO,
  calculates: () => ['returns'],
  async run({ scenario, scenarios = [], detail }, { release, checkpoint, terms }) {
    const { contenders, warnings, inputs } = scenario
      ? within('scenario', () => everyStateLineup(release, scenario))
      : listedLineup(release, scenarios);
    const first = contenders[0] as Contender;
    const ranking: Worded<Standing>[] = [];
    for (const own of byNetPay(contenders)) {
      ranking.push(worded(standingOf(release, own, first, contenders), terms));
      await checkpoint(ranking.length, contenders.length);
    }
    const notes = mergeNotes(ranking, detail);
    return {
      kind: 'annual_estimate' as const,
      result: { baseline: first.label, ranking },
      warnings: [...warnings, ...notes.warnings],
      assumptions: notes.assumptions,
      ...explanationOf(contenders),
      inputs,
    };
  },
  summarize: ({ result }) => summarizeComparison(result),
  abridge: { result: abridgedComparisonSchema, run: ({ result }, _input, most) => abridgeComparison(result, most) },
});
