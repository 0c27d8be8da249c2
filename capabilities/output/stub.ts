// The parts of a pay stub's answer that the capabilities built on it share.
import * as z from 'zod';
import { GARNISHMENT_KINDS } from '../../engine/model/job.ts';
import { formatUsd } from '../../engine/model/money.ts';
import type { PayForm } from '../../engine/model/pay-items.ts';
import type { ReportedItem } from '../../engine/model/report.ts';
import type { PayStub, ReportedOrder, ReportedWithholding, StubResult } from '../../engine/paycheck/pay-stub.ts';
import type { FullYearToDate } from '../../engine/paycheck/ytd/totals.ts';
import type { SupplementalNet } from '../../engine/planning/supplemental-net.ts';
import { readSupplementalMethod, readW4, type StubRequest } from '../input/read-job.ts';
import { STUB_MEANINGS } from '../input/stub.ts';
import { YTD_MEANINGS } from '../input/ytd.ts';
import { itemsSchema, numbers, stateNameShape } from './schemas.ts';
import { amountLine, amountLineIfAny, noncashLines, taxLines } from './summary.ts';

export const NOT_ON_CHECK = 'taxed, not paid on the check';

export function stubResultShape(): Record<keyof StubResult, z.ZodNumber> {
  return numbers(STUB_MEANINGS);
}

function ordersSchema(): z.ZodType<ReportedOrder[]> {
  const order = z.object({
    kind: z.enum(GARNISHMENT_KINDS).describe('The kind of order'),
    name: z.string().describe('The kind in words'),
    ...numbers({ asked: 'What the order asks for', amount: 'What is taken, within the legal limit' }),
  });
  return z.array(order).describe('Each garnishment, in dollars');
}

export interface StubShape {
  deductions: z.ZodType<PayStub['deductions']>;
  items: z.ZodType<ReportedItem[]>;
  garnishments: z.ZodExactOptional<z.ZodType<ReportedOrder[]>>;
  stateWithholding: z.ZodType<ReportedWithholding>;
  homeStateWithholding: z.ZodExactOptional<z.ZodType<ReportedWithholding>>;
  ytd: z.ZodType<Omit<FullYearToDate, 'history'>>;
}

/** The fields that a stub's answer adds to `reportShape`. */
export function stubShape(): StubShape {
  const certificate = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
  const withholding = z.object({
    ...stateNameShape(),
    form: z.string().nullable().describe("The certificate's name; null with no wage tax"),
    certificate: certificate.describe('The entries that were used, whether given or assumed'),
  });
  const deductions = numbers({
    traditional401k: 'Traditional 401(k)',
    health: 'Health insurance and other section 125 benefits',
    hsa: 'HSA contributions',
    roth401k: 'Roth 401(k)',
    otherAfterTax: 'Other after-tax deductions',
  });
  const contributions = z.record(z.string(), z.number()).describe('State contributions withheld, by line id');
  return {
    deductions: z.object(deductions).describe('The deductions, in dollars. Any other appears under its kind'),
    items: itemsSchema(),
    garnishments: ordersSchema().exactOptional(),
    stateWithholding: withholding.describe('The state whose income tax is withheld, and its certificate'),
    homeStateWithholding: withholding.exactOptional().describe('The home state, if it withholds too'),
    ytd: z
      .object({ ...numbers(YTD_MEANINGS), contributions })
      .describe("The year to date afterwards, in dollars. Pass it whole, with its history, as the next check's ytd"),
  };
}

export function summarizeStub(stub: PayStub & Partial<SupplementalNet>, input: StubRequest): string {
  const { state, result } = stub;
  return [
    `Pay stub for ${input.payDate} (${input.frequency}), ${state.name} (${state.abbr})`,
    ...grossToNetLines(result, stub),
    ...amountLineIfAny('Of that net pay, from the bonus or other supplemental pay', stub.supplementalNet ?? 0),
    ...methodLines(stub, input),
    ...formLines(stub, input),
    "This is a pay stub: what an employer withholds from this one check, which can differ from the year's tax.",
  ].join('\n');
}

const METHOD_NAMES = {
  flat: 'the flat rate',
  aggregate: 'the aggregate method, which adds it to regular pay',
} as const;

function methodLines({ netByMethod }: Partial<SupplementalNet>, input: StubRequest): string[] {
  if (!netByMethod || netByMethod.flat === netByMethod.aggregate) return [];
  const used = readSupplementalMethod(input) ?? 'flat';
  const other = used === 'flat' ? 'aggregate' : 'flat';
  return [
    `Withholding on that pay uses ${METHOD_NAMES[used]}. If the employer uses ${METHOD_NAMES[other]}, the check's net pay is ${formatUsd(netByMethod[other])}. The year's tax is the same either way.`,
  ];
}

type Itemized = Pick<PayStub, 'items' | 'lines' | 'garnishments' | 'stateWithholding'>;

/** Names the taxes that apply but take nothing, such as one that has reached its cap. */
function notWithheldLines({ lines, stateWithholding }: Itemized): string[] {
  const names = lines
    .filter(({ amount, category }) => amount === 0 && (category !== 'state' || stateWithholding.form !== null))
    .map(({ name }) => name);
  return names.length > 0 ? [`Nothing is withheld for: ${names.join(', ')}`] : [];
}

/** From gross to net, with each deduction and tax by name. */
export function grossToNetLines(result: StubResult, stub: Itemized): string[] {
  const inForm = (label: (name: string) => string, ...forms: PayForm[]): string[] =>
    stub.items
      .filter(({ kind, form }) => forms.includes(form) && kind !== 'regular' && kind !== 'overtime_premium')
      .map(({ name, amount }) => amountLine(label(name), amount));
  return [
    amountLine('Gross pay', result.gross),
    ...inForm((name) => `  of which ${name.toLowerCase()}`, 'cash'),
    ...amountLineIfAny('  of which overtime premium (may be deducted on the federal return)', result.overtimePremium),
    ...noncashLines(stub.items, NOT_ON_CHECK),
    ...inForm((name) => name, 'deducted'),
    ...taxLines(stub.lines),
    ...amountLineIfAny('Of that tax, paid from shares', result.taxFromShares),
    ...notWithheldLines(stub),
    ...(stub.garnishments ?? []).map(({ name, amount }) => amountLine(name, amount)),
    ...inForm((name) => `${name} (added, not taxed)`, 'expenses'),
    amountLine('Net pay', result.net),
  ];
}

/** The forms that were given, as they were read. The assumptions say what stands in for a missing one. */
export function formLines(
  stub: Pick<PayStub, 'stateWithholding' | 'homeStateWithholding'>,
  input: StubRequest,
): string[] {
  const certificateLine = (withholding: ReportedWithholding | undefined, given: object | undefined): string[] => {
    if (!withholding?.form || !given) return [];
    const entries = entriesOf(withholding.certificate) || 'no allowances or other entries';
    return [`${withholding.name} certificate (${withholding.form}): ${entries}`];
  };
  const w4 = input.w4 ? `, ${entriesOf(readW4(input.w4) ?? {}) || 'no other entries'}` : '';
  return [
    `Form W-4: ${input.filingStatus}${w4}`,
    ...certificateLine(
      stub.stateWithholding,
      input.stateCertificate ?? (stub.homeStateWithholding ? undefined : input.homeStateCertificate),
    ),
    ...certificateLine(stub.homeStateWithholding, input.homeStateCertificate),
    ...(input.bonus || input.supplementalMethod ? [`Bonus method: ${readSupplementalMethod(input)}`] : []),
  ];
}

function entriesOf(form: object): string {
  return Object.entries(form)
    .map(([field, entry]) => `${field} ${entry}`)
    .join(', ');
}
