// `us-paycheck calc [capability] [flags]`

import { createReadStream } from 'node:fs';
import { text as readText } from 'node:stream/consumers';
import { Command, CommanderError, Option } from 'commander';
import type { Capability } from '../../capabilities/capability.ts';
import { capabilityNamed } from '../../capabilities/capability-name.ts';
import { execute } from '../../capabilities/execute.ts';
import { detail } from '../../capabilities/input/fields.ts';
import { fold, nearestName } from '../../capabilities/input/names.ts';
import { type Flag, flagsOf } from '../../capabilities/input-flags.ts';
import { toJsonSchema } from '../../capabilities/json-schema.ts';
import { reportError } from '../../capabilities/output/error.ts';
import { CAPABILITIES, findCapability } from '../../capabilities/registry.ts';
import { quote, RequestError, wordProblem } from '../../engine/model/errors.ts';
import { isRecord } from '../../engine/model/records.ts';
import { API_TERMS } from '../../notes/terms.ts';
import { openReleaseFolder } from '../../releases/release-folder.ts';
import { printableJson, printableLines } from '../terminal.ts';
import { flagTerms } from './flag-terms.ts';
import { applyFlags, describeFlag, placeholder } from './flags.ts';

const OWN_FLAGS = ['--json', '--inputs', '--help'];

const MORE_HELP = `
For example:
  us-paycheck calc --state-slug CA --gross-per-period 3000 --frequency biweekly \\
    --pay-type salary --filing-status single --deductions 401k=6% --earnings bonus=5000/year

Name a capability first to run it or to see its flags, as in: us-paycheck calc stub --help
${CAPABILITIES.map(({ id, title }) => `  ${id.padEnd(20)}${title}`).join('\n')}`;

/** `--stateSlug` is `--state-slug`, and `--w4.exempt` is `--w4-exempt`. */
function withStandardName(arg: string, names: readonly string[]): string {
  const [, given, value] = /^(--[^=]+)(=.*)?$/s.exec(arg) ?? [];
  if (!given) return arg;
  const name = names.find((each) => fold(each) === fold(given.replaceAll('.', '')));
  if (name) return name + (value ?? '');
  throw new Error(`unknown flag ${quote(given)}; did you mean ${nearestName(given, names)}?`);
}

async function readInputs(file: string | undefined): Promise<object> {
  if (file === undefined) return {};
  try {
    const inputs = JSON.parse(await readText(file === '-' ? process.stdin : createReadStream(file)));
    if (isRecord(inputs)) return inputs;
    throw new Error('it holds something else');
  } catch (error) {
    throw new Error(`--inputs must name a UTF-8 file that holds one JSON object: ${(error as Error).message}`);
  }
}

function parserFor(capability: Capability, given: ReadonlyMap<Flag, string[]>, parent: Command): Command {
  const parser = new Command(`us-paycheck calc ${capability.id}`)
    .copyInheritedSettings(parent)
    .description(capability.description)
    .helpOption('-h, --help')
    .option('--json', 'print the structured answer')
    .option('--inputs <file>', 'read inputs from a JSON file, or - for standard input; flags override them')
    .addHelpText('after', MORE_HELP);
  for (const [flag, texts] of given) {
    const option = new Option(`${flag.name} ${placeholder(flag)}`, describeFlag(flag));
    parser.addOption(option).on(`option:${option.name()}`, (value: string | null) => texts.push(value ?? 'true'));
  }
  return parser;
}

async function answer(capability: Capability, args: readonly string[], parent: Command): Promise<void> {
  const schema = toJsonSchema(capability.input);
  // Every capability takes `detail`, though few list it.
  const flags = flagsOf({
    ...schema,
    properties: { ...schema.properties, detail: schema.properties?.detail ?? toJsonSchema(detail()) },
  });
  const given = new Map(flags.map((flag) => [flag, [] as string[]]));
  const names = [...flags.map(({ name }) => name), ...OWN_FLAGS];
  const standard = args.map((arg) => withStandardName(arg, names));
  const options = parserFor(capability, given, parent)
    .parse(standard, { from: 'user' })
    .opts<{ json?: true; inputs?: string }>();

  const terms = flagTerms(flags);
  try {
    const inputs = applyFlags(await readInputs(options.inputs), given);
    // The structured answer is the tools' own, so its notes name the inputs as they do.
    const call = { releases: await openReleaseFolder(), terms: options.json ? API_TERMS : terms };
    const { content, text } = await execute(capability, inputs, call);
    console.log(options.json ? printableJson(content) : printableLines(text));
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (options.json) console.log(printableJson({ error: reportError(error) }));
    const problems = error.problems.map((problem) => {
      const { message } = wordProblem(problem, terms);
      const flag = terms.subject(problem.field);
      return message.startsWith(flag) ? message : `${flag}: ${message}`;
    });
    throw new Error(problems.join('\nerror: ') || error.message);
  }
}

export async function runCalc(args: readonly string[], command: Command): Promise<void> {
  const [first = '-', ...rest] = args;
  try {
    if (first.startsWith('-')) await answer(findCapability('paycheck.estimate'), args, command);
    else await answer(capabilityNamed(first, CAPABILITIES) ?? findCapability(first), rest, command);
  } catch (error) {
    if (error instanceof CommanderError) throw error;
    command.error(`error: ${printableLines((error as Error).message)}`);
  }
}
