// What a column can give: a capability's inputs, as its schema lists them, and a few that only files have.
import type { Capability } from '../../capabilities/capability.ts';
import { flagsOf, itemKinds, takesEntries, takesSeveral } from '../../capabilities/input-flags.ts';
import { type JsonSchema, toJsonSchema } from '../../capabilities/json-schema.ts';
import { isOneCheck } from '../../capabilities/paycheck/per-worker.ts';
import { TAX_CATEGORIES } from '../../engine/model/tax-lines.ts';
import { vendorMeaning } from '../vendors/vendor-headings.ts';
import { keyOf, meaningsOf, wordsOf } from './headings.ts';

export interface Target {
  /** As --map takes it, such as `w4.exempt` or `deductions.401k`. */
  name: string;
  /** `item` is a kind of earning, deduction or garnishment. `withheld` is a printed amount that is taken from pay. `register` is one of `REGISTER_COLUMNS`. */
  form: 'text' | 'number' | 'fraction' | 'flag' | 'date' | 'list' | 'json' | 'item' | 'withheld' | 'register';
  /** Whether an item's amount is for the year or for each pay period. */
  per?: 'year' | 'period';
  /** A plain number is dollars, where it might have been a percentage. */
  inDollars?: true;
  dayFirst?: true;
  /** The sign that the column gives deductions and taxes, judged from its first cells. */
  sign?: 'plus' | 'minus';
  /** What a register's codes stand for, such as `b` for biweekly. */
  codes?: Readonly<Record<string, string>>;
}

/** Columns from which a row's pay is worked out. */
const PAY_COLUMNS = ['hourlyRate', 'regularPay', 'grossPay', 'daysPerWeek'];

/** What only `reconcile` reads: the employer's side of a check, its printed wage bases, and a few facts. */
export const REGISTER_COLUMNS: readonly string[] = [
  ...['socialSecurity', 'medicare', 'fica', 'futa', 'stateUnemployment'].map((tax) => `employerTax.${tax}`),
  ...['federal', 'socialSecurity', 'medicare', 'state', 'futa'].map((tax) => `wages.${tax}`),
  ...['overtimePay', 'hours', 'deposit', 'employerHsa', 'employerHealth'],
  ...['employer.unemploymentRate', 'checkStatus', 'birthDate'],
];

const WITHHELD = [...TAX_CATEGORIES, 'pretax', 'afterTax', 'garnished'].map((field) => `actual.${field}`);

const YEARLY = /\b(annual|yearly|(per |a )?year)\b/;
const EACH_PERIOD = /\b(per |each )?(pay )?(period|check)\b/;
/** Words that add nothing to an item's kind, as in "HSA contribution". */
const FILLER = /\b(amount|amt|deduction|contribution|ee|employee|pay|pct|percent)\b/g;

function formOf(name: string, schema: JsonSchema): Target['form'] {
  if (WITHHELD.includes(name)) return 'withheld';
  // It may also be an object, as JSON, which is passed on as it is.
  if (name === 'employer.match') return 'fraction';
  if (takesSeveral(schema)) return 'list';
  if (schema.type === 'object' || schema.type === 'array') return 'json';
  if (schema.type === 'boolean') return 'flag';
  if (schema.format === 'date') return 'date';
  if (schema.type !== 'number' && schema.type !== 'integer') return 'text';
  return (schema.maximum ?? Number.POSITIVE_INFINITY) <= 1 ? 'fraction' : 'number';
}

export class Targets {
  /** Each row is one check, and not a job's year. */
  readonly isOneCheck: boolean;
  /** The columns are read for `reconcile`, whose forms hold the amounts that were printed. */
  readonly closesYear: boolean;
  readonly required: readonly string[];
  readonly #byKey = new Map<string, Target>();
  readonly #itemsByKind = new Map<string, Target>();
  /** Objects whose keys the user chooses, such as a state's certificate. */
  readonly #open: string[] = [];

  /** With `closesYear`, a register's own columns can be given too. */
  constructor(capability: Capability, closesYear = false) {
    const schema = toJsonSchema(capability.input);
    this.isOneCheck = isOneCheck(capability);
    this.closesYear = closesYear;
    this.required = schema.required ?? [];
    const add = (target: Target): unknown => this.#byKey.set(keyOf(target.name), target);
    for (const { field, schema: part } of flagsOf(schema)) {
      if (field !== 'explain') add({ name: field, form: formOf(field, part) });
      if (takesEntries(part)) this.#open.push(field);
      for (const kind of itemKinds(part)) {
        const item = { name: `${field}.${kind}`, form: 'item' } as const;
        add(item);
        this.#itemsByKind.set(keyOf(kind), item);
      }
    }
    if (this.get('grossPerPeriod')) for (const name of PAY_COLUMNS) add({ name, form: 'number' });
    if (this.isOneCheck) add({ name: 'employeeId', form: 'text' });
    if (this.isRegister) add({ name: 'actual.fica', form: 'withheld' });
    if (closesYear)
      for (const name of REGISTER_COLUMNS) add({ name, form: name === 'birthDate' ? 'date' : 'register' });
  }

  get all(): Target[] {
    return [...this.#byKey.values()];
  }

  /** By its own name, in any case or spacing. */
  get(name: string): Target | undefined {
    const [, object = '', entry] = /^([\w.]+)\.([\w-]+)$/.exec(name) ?? [];
    const isEntry = entry !== undefined && this.#open.includes(object);
    return isEntry ? { name, form: 'text' } : this.#byKey.get(keyOf(name));
  }

  /** By any heading that can mean it. A bare kind, such as Bonus, is the item and not an input of that name. */
  named(heading: string): Target | undefined {
    const own = this.get(heading);
    if (own && own.form !== 'json') return own;
    const aliased = meaningsOf(heading).flatMap((name) => this.get(name) ?? []);
    return aliased[0] ?? this.#item(heading) ?? this.#inRegister(heading) ?? own;
  }

  /** Whether each row is a check with its printed amounts. */
  get isRegister(): boolean {
    return this.#byKey.has('actual');
  }

  #inRegister(heading: string): Target | undefined {
    const name = this.isRegister ? vendorMeaning(heading) : undefined;
    const target = name && (this.get(name) ?? (name === 'overtimePay' && this.get('regularPay')));
    if (!target) return undefined;
    return target.form === 'item' ? { ...target, inDollars: true } : target;
  }

  #item(heading: string): Target | undefined {
    const words = wordsOf(heading);
    const key = keyOf(words.replace(YEARLY, '').replace(EACH_PERIOD, '').replace(FILLER, ''));
    const item = this.#itemsByKind.get(key) ?? this.get(meaningsOf(key)[0] ?? key);
    if (item?.form !== 'item') return undefined;
    const per = YEARLY.test(words) ? 'year' : EACH_PERIOD.test(words) && 'period';
    return { ...item, ...(per && { per }) };
  }
}
