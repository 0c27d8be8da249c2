import * as z from 'zod';
import { STUB_AMOUNTS } from '../../engine/paycheck/pay-stub.ts';
import { withoutPayDoubts } from '../../engine/paycheck/review/pay-amount.ts';
import { compareStub, type PrintedStub } from '../../engine/planning/check-stub/compare.ts';
import { explainStub, type StubExplanation } from '../../engine/planning/check-stub/explain.ts';
import { ignoredZerosOnStub } from '../../notes/reading.ts';
import { defineCapability, type RunContext } from '../capability.ts';
import { type CrossCheck, inputObject } from '../input/containers.ts';
import { dollars } from '../input/fields.ts';
import { MAX_BONUS } from '../input/items.ts';
import { placeIds } from '../input/place-ids.ts';
import type { StubRequest } from '../input/read-job.ts';
import { coversStub } from '../input/release-check.ts';
import { checkStub, STUB_MEANINGS, stubFields } from '../input/stub.ts';
import { readStubToCheck, writeChange } from '../input/write-change.ts';
import { partsNeeded } from '../library/parts-needed.ts';
import { type CheckResult, checkNotes, checkResultSchema, summarizeCheck } from '../output/check.ts';
import { kindSchema, reportShape } from '../output/schemas.ts';
import { stubShape } from '../output/stub.ts';
import type { PinFields } from '../pins.ts';

const printedAmount = dollars(10 * MAX_BONUS).optional();

/** A zero is a claim about the stub, but not in a form filled to the end that shows no pay, or no net and no Medicare. */
const checkPrinted: CrossCheck<PrintedStub> = (printed, _fail, ignore) => {
  const zeros = STUB_AMOUNTS.filter((field) => printed[field] === 0);
  const isFilledUp = STUB_AMOUNTS.every((field) => field in printed);
  if (!isFilledUp || !(printed.gross === 0 || (printed.net === 0 && printed.medicare === 0))) return;
  for (const field of zeros) ignore(field, ignoredZerosOnStub);
};

const actual: z.ZodType<PrintedStub> = inputObject(
  Object.fromEntries(STUB_AMOUNTS.map((field) => [field, printedAmount.describe(STUB_MEANINGS[field])])),
  checkPrinted,
)
  .refine((printed) => Object.keys(printed).length > 0, 'must give at least one printed amount, such as federal or net')
  .describe('The dollars printed for this check, not the year to date. Give all that the stub shows');

/** With a whole set of inputs, which calculate_pay_stub takes as it is. */
function reported(
  { tables, changed: change, causes, fitted }: StubExplanation,
  input: StubRequest & PinFields,
  { stamp, terms }: RunContext,
): CheckResult['explanations'][number] {
  const changed = writeChange(change, input);
  const pins = tables.version !== stamp.version && { taxYear: tables.taxYear, calculation_version: tables.version };
  return {
    codes: [...new Set(causes.map(({ code }) => code))],
    message: causes.map((cause) => cause.in(terms)).join(' '),
    fitted,
    changed: { ...changed, ...pins },
    inputs: { ...input, ...changed, ...pins },
  };
}

export const paycheckCheck = defineCapability({
  id: 'paycheck.check',
  tool: 'check_pay_stub',
  title: 'Check pay stub',
  description:
    "Whether a real pay stub is right, and if not, why. Takes calculate_pay_stub's inputs and the printed amounts, allows for rounding, and searches for the W-4 entry, deduction, cap or old table that reproduces the stub.",
  keywords:
    'check verify audit reconcile correct right wrong mistake error mismatch discrepancy actual printed real payslip stub register withheld too much little why explain',
  input: inputObject({ ...stubFields, actual }, checkStub),
  output: () =>
    z.object({ kind: kindSchema('stub_check'), result: checkResultSchema(), ...reportShape(), ...stubShape() }),
  example: {
    stateSlug: 'texas',
    payDate: '2026-06-12',
    grossPerPeriod: 3000,
    frequency: 'biweekly',
    payType: 'salary',
    filingStatus: 'single',
    actual: { federal: 345.38, socialSecurity: 186, medicare: 43.5, net: 2425.12 },
  },
  calculates: () => ['withholding'],
  async run({ actual: printed, ...given }, context) {
    const { release, releases, stamp } = context;
    const compared = compareStub(release, readStubToCheck(given), printed);
    const { lines } = compared;
    const matches = lines.every((line) => line.matches);
    const isPayConfirmed = matches || lines.some((line) => line.field === 'gross' && line.matches);
    const stub = isPayConfirmed ? withoutPayDoubts(compared.stub) : compared.stub;
    const places = placeIds(release, given);

    const causesSkipped = !matches && context.skipsCauses;
    const searches = !matches && !causesSkipped;
    const lastYear = !searches
      ? undefined
      : releases.entries.findLast(({ taxYear }) => taxYear === release.taxYear - 1);
    const lastTables = lastYear && (await releases.load(lastYear.version)).release;
    if (lastTables) await releases.loadParts(lastTables, partsNeeded(lastTables, given));
    const input = { ...given, ...places, calculation_version: stamp.version };
    const explanations = !searches
      ? []
      : explainStub(compared, printed, coversStub, lastTables).explanations.map((each) =>
          reported(each, input, context),
        );

    const result = { matches, lines, explanations, expected: stub.result, ...(causesSkipped && { causesSkipped }) };
    const assumptions = [
      ...stub.assumptions,
      ...checkNotes(result, searches && !lastYear ? release.taxYear - 1 : undefined),
    ];
    return { kind: 'stub_check' as const, ...stub, result, assumptions, inputs: places };
  },
  summarize: (check, input) => summarizeCheck(check, input),
});
