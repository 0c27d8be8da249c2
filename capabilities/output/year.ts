import * as z from 'zod';
import { yearOf } from '../../engine/model/calendar.ts';
import { formatUsd } from '../../engine/model/money.ts';
import type { PayYear, YearResult } from '../../engine/planning/year/pay-year.ts';
import type { Balance, Settlement } from '../../engine/planning/year/settlement.ts';
import type { Abridgement } from '../capability.ts';
import type { JobYearRequest } from '../input/read-year.ts';
import { restOf } from './abridged.ts';
import { asInFull, numbers, stateNameShape } from './schemas.ts';
import { formLines, grossToNetLines, stubResultShape } from './stub.ts';
import { w2Line, w2Schema } from './w2.ts';

export function settlementSchema(): z.ZodType<Settlement> {
  const balance = z.object({
    ...numbers({
      withheld: 'Withheld over the whole year',
      liability: "The year's tax, before refundable credits",
      refund: 'The likely refund, or 0',
      balanceDue: 'What is likely still owed, or 0',
      extraPerCheck: 'The extra withholding on each counted check that would cover balanceDue',
    }),
    refundableCredits: z.number().exactOptional().describe('Counted as paid'),
    estimatedPayments: z.number().exactOptional().describe('Counted as paid'),
  });
  const checks = z.object({
    count: z.number().describe('How many checks'),
    from: z.string().describe('The first pay date'),
    to: z.string().describe('The last pay date'),
  });
  return z
    .object({
      federal: balance.describe('The federal return, with the additional Medicare tax and excess Social Security'),
      state: balance.describe('All state returns together'),
      local: balance.describe('The local taxes that a return settles'),
      states: z.array(balance.extend(stateNameShape())).exactOptional().describe('Each state, if there are several'),
      stateName: z.string().exactOptional().describe('The state, if only one taxes income'),
      checksCounted: checks.exactOptional().describe("The best-paid job's checks, which extraPerCheck is spread over"),
    })
    .describe("Withholding against the year's tax, in dollars");
}

export function yearResultSchema(): z.ZodType<YearResult> {
  const payDate = z.string().describe('The date of the check');
  const cap = z.object({
    id: z.string().describe('The id of the tax or limit'),
    name: z.string().describe('The cap in words'),
    payDate: payDate.describe('The date of the check that reaches it'),
  });
  return z
    .object({
      checks: z.array(z.object({ payDate, ...stubResultShape() })).describe('Each check, in order'),
      totals: z.object(stubResultShape()).describe('The sum of those checks, without any earlier pay in ytd'),
      capsReached: z.array(cap).describe('Each wage cap or contribution limit that the checks reach'),
      settlement: settlementSchema(),
      w2: w2Schema().describe("The year's Form W-2, valid as a job's w2 in household.estimate"),
    })
    .describe('The year of checks, in dollars');
}

/** The first check, and each one whose net pay differs from the one before. */
function changesOfNet(checks: YearResult['checks']): YearResult['checks'] {
  return checks.filter(({ net }, index) => net !== checks[index - 1]?.net);
}

function netPayLines(checks: YearResult['checks']): string[] {
  return changesOfNet(checks).map(({ payDate, net }) => `  From ${payDate}: ${formatUsd(net)}`);
}

/** Which checks an extra amount must come from. `ofJob` names their job, if there are several. */
function describeChecks({ count, from, to }: NonNullable<Settlement['checksCounted']>, ofJob: string): string {
  return count === 1 ? `the check of ${from}${ofJob}` : `each of the ${count} checks${ofJob} from ${from} to ${to}`;
}

function outcomeOf({ refund, balanceDue, extraPerCheck }: Balance, checks: string | undefined): string {
  // Rounding each check leaves a few cents either way, which is no reason to change a form.
  if (refund + balanceDue < 1) return 'about even';
  if (refund > 0) return `a likely refund of ${formatUsd(refund)}`;
  const remedy = checks ? `, which ${formatUsd(extraPerCheck)} more from ${checks} would cover` : '';
  return `a likely balance due of ${formatUsd(balanceDue)}${remedy}`;
}

function balanceLine(government: string, balance: Settlement['federal'], checks: string | undefined): string {
  const { withheld, liability, refundableCredits, estimatedPayments } = balance;
  const sent = estimatedPayments ? ` and ${formatUsd(estimatedPayments)} in estimated payments` : '';
  const credits = refundableCredits ? ` and ${formatUsd(refundableCredits)} in refundable credits` : '';
  return `${government}: ${formatUsd(withheld)} withheld${sent}${credits} against tax of ${formatUsd(liability)}, so ${outcomeOf(balance, checks)}.`;
}

export function settlementLines(settlement: Settlement, jobCount = 1): string[] {
  const { federal, state, states, stateName = 'State', local, checksCounted } = settlement;
  const checks = checksCounted && describeChecks(checksCounted, jobCount > 1 ? ' of the best-paid job' : '');
  const others = [...(states ?? [{ ...state, name: stateName }]), { ...local, name: 'Local' }];
  return [
    balanceLine('Federal', federal, checks),
    ...others
      .filter(({ withheld, liability, refund }) => withheld > 0 || liability > 0 || refund > 0)
      .map((each) => balanceLine(each.name, each, checks)),
  ];
}

export function summarizeYear(year: PayYear, input: JobYearRequest): string {
  const { state } = year;
  const { checks, totals, capsReached, settlement } = year.result;
  const count = `${checks.length} ${input.frequency} ${checks.length === 1 ? 'check' : 'checks'}`;
  return [
    `${count} from ${input.payDate} to ${input.lastPayDate ? checks.at(-1)?.payDate : `the end of ${yearOf(input.payDate)}`}, ${state.name} (${state.abbr}). Totals:`,
    ...grossToNetLines(totals, year),
    'Net pay a check:',
    ...netPayLines(checks),
    ...capsReached.map(({ name, payDate }) => `${name} reached on ${payDate}`),
    ...settlementLines(settlement),
    w2Line(year.result.w2),
    ...formLines(year, input),
    `These are pay stubs: what an employer withholds. The refund or balance due is an estimate for a standard-deduction return whose only income is ${input.ytd ? 'the year-to-date pay and ' : ''}these checks.`,
  ].join('\n');
}

export function abridgedYearSchema(): z.ZodObject {
  const change = z.object({
    payDate: z.string().describe('The date of the check'),
    ...numbers({ gross: 'Its gross pay', net: 'Its net pay' }),
  });
  return z.object({
    ...asInFull('totals', 'capsReached', 'settlement', 'w2'),
    checkCount: z.number().describe('In a summary: how many checks there are'),
    netChanges: z.array(change).describe('In a summary: the first check, and each whose net pay differs from the last'),
  });
}

export function abridgeYear(year: PayYear, input: JobYearRequest, most: number): Abridgement {
  const { checks, totals, capsReached, settlement, w2 } = year.result;
  const netChanges = changesOfNet(checks)
    .slice(0, most)
    .map(({ payDate, gross, net }) => ({ payDate, gross, net }));
  const result = {
    totals,
    capsReached: capsReached.slice(0, most),
    settlement,
    w2,
    checkCount: checks.length,
    netChanges,
  };
  const omitted = [
    "each check's taxes and deductions",
    ...restOf(changesOfNet(checks).length, most, 'changes of net pay'),
    ...restOf(capsReached.length, most, 'caps reached'),
  ];
  return { result, text: summarizeYear(year, input), omitted };
}
