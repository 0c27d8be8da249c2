// Asks the server, through the host, for the same answer with other 401(k) rates.

import { useEffect, useState } from 'preact/hooks';
import { readNumber } from '../../capabilities/input/written-values.ts';
import type { ReportedError } from '../../capabilities/output/error.ts';
import type { PayAnswer } from '../answer/answer.ts';
import type { Host, ToolResult } from './host.ts';
import { jobsIn, withRates } from './retirement-rate.ts';

/** Each call counts against the user's limit, so it waits for a pause in the typing. */
const PAUSE_MS = 500;

const TOOLS: Readonly<Record<string, string>> = {
  'paycheck.estimate': 'calculate_paycheck',
  'paycheck.stub': 'calculate_pay_stub',
  'household.estimate': 'calculate_household',
};

/** Percentages as typed, by the job's place in the inputs. */
type Rates = Readonly<Record<number, string>>;

/** With neither, the first answer stands. */
interface Trial {
  answer?: PayAnswer;
  problem?: string;
}

/** With its warnings and assumptions in a person's words. */
export function answerIn({ structuredContent, isError, _meta }: ToolResult): PayAnswer | undefined {
  const answer = structuredContent as PayAnswer | undefined;
  if (isError || !answer || !Object.hasOwn(TOOLS, answer.capability)) return undefined;
  return { ...answer, ..._meta?.['us-paycheck/notes'] };
}

export function textOf({ content = [] }: ToolResult): string {
  return content.map(({ text }) => text).join('\n');
}

/** Why a call failed, in a person's words. A host that drops `_meta` leaves only the model's. */
export function faultIn(result: ToolResult): string {
  const problems = result._meta?.['us-paycheck/problems'];
  if (problems) return problems.join('\n');
  const { error } = (result.structuredContent ?? {}) as { error?: ReportedError };
  if (!error) return textOf(result);
  return error.fields.map(({ message }) => message).join('\n') || error.message;
}

function fractionIn(text = ''): number | undefined {
  if (text.trim() === '') return undefined;
  const fraction = readNumber(`${text.replace('%', '')}%`, 'fraction');
  if (fraction === undefined || fraction < 0 || fraction > 1) throw new Error('Give a percentage from 0 to 100.');
  return fraction;
}

async function tryRates(host: Host, first: PayAnswer, rates: Rates): Promise<Trial & { text?: string }> {
  try {
    const fractions = jobsIn(first.inputs).map((_, index) => fractionIn(rates[index]));
    if (fractions.every((fraction) => fraction === undefined)) return {};
    // The pin keeps both answers on one release, so that only the rate differs.
    const args = { ...withRates(first.inputs, fractions), calculation_version: first.tables.version };
    const result = await host.callTool(TOOLS[first.capability] ?? '', args);
    const answer = answerIn(result);
    if (!answer) return { problem: faultIn(result) };
    return { answer, text: `The user tried another 401(k) rate: ${JSON.stringify(args)}\n${textOf(result)}` };
  } catch (error) {
    return { problem: (error as Error).message };
  }
}

export function useTrial(host: Host, first: PayAnswer, rates: Rates): Trial & { pending: boolean } {
  const [trial, setTrial] = useState<Trial & { rates: Rates }>({ rates });
  useEffect(() => {
    if (Object.keys(rates).length === 0) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const { text = 'The view shows the first answer again.', ...outcome } = await tryRates(host, first, rates);
      if (!wanted) return;
      setTrial({ ...outcome, rates });
      await host.tellModel(text);
    }, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [host, first, rates]);
  return { ...trial, pending: trial.rates !== rates };
}
