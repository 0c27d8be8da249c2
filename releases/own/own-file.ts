// One YAML file of an operator's folder: read with the line of each value, and changed without losing its comments.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
} from 'yaml';
import { firstDayOf, lastDayOf } from '../../engine/model/calendar.ts';
import { quote } from '../../engine/model/errors.ts';
import { money } from '../../engine/model/money.ts';
import { isRecord } from '../../engine/model/records.ts';
import { groupsIn, isGroup, type Tree } from '../../engine/tables/groups.ts';
import {
  editorSchemaFile,
  isPlainNumber,
  isRate,
  keysInOrder,
  PERCENTAGE,
  type Shape,
  shapesOf,
  shapesOfChild,
} from './shapes.ts';

/** Leads to a value: a key, or in a list of groups the id that all of a group's editions have. */
export type Step = string | { id: unknown };

const HEADING = `Change the figures that the agency changed, and leave the rest. Rates take a percent sign, and amounts no $ or commas.
A group or a file that you delete keeps its shipped figures. To end a provision for the whole year, add "expired: REASON" to its group.`;

const LINE_WIDTH = 120;

/** Parses a file of the folder. `problems` gains what keeps it from being YAML. */
export function parseFile(path: string, problems: string[]): { document: Document; lineOf(node: unknown): number } {
  const lineCounter = new LineCounter();
  const text = readFileSync(path, 'utf8');
  // What stands in for bytes that are not UTF-8.
  const unreadable = text.split('\n').findIndex((line) => line.includes('\uFFFD'));
  if (unreadable >= 0) problems.push(`${path}:${unreadable + 1}: this line cannot be read. Save the file as UTF-8`);
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  // One slip of indentation brings a string of errors, of which only the first is in the right place.
  for (const { pos, message } of document.errors.slice(0, 1)) {
    const advice = 'Check the indentation and brackets here, and put text that has a colon in quotes';
    problems.push(`${path}:${lineCounter.linePos(pos[0]).line}: this is not valid YAML (${message}). ${advice}`);
  }
  const startOf = (node: unknown): number => (isNode(node) && node.range?.[0]) || 0;
  const lineOf = (node: unknown): number => lineCounter.linePos(startOf(node)).line;
  visit(document, {
    Alias(_key, node, around) {
      const named = node.resolve(document);
      if (named && !around.includes(named)) return;
      const advice = 'Put text that begins with * in quotes';
      problems.push(`${path}:${lineOf(node)}: *${node.source} names no value that ends above it. ${advice}`);
    },
    // Within brackets, YAML reads 2,925 or 4,75% as two values.
    Scalar(_key, node) {
      const start = startOf(node);
      if (!/^\d,\d$/.test(text.slice(start - 2, start + 1))) return;
      const advice = 'Write it as in 2925 or 4.75%. Between two numbers, put a space after the comma';
      problems.push(`${path}:${lineOf(node)}: there is a number with a comma in it. ${advice}`);
    },
  });
  return { document, lineOf };
}

export class OwnFile {
  readonly path: string;
  readonly jurisdiction: string;
  /** Its name within the year's folder, such as `states/ohio/withholding.yaml`. */
  readonly file: string;
  /** As a release holds them: rates are fractions, and every group has its dates. */
  readonly tables: Tree = {};
  readonly problems: string[] = [];
  isChanged = false;
  readonly #taxYear: number;
  readonly #document: Document;
  readonly #lineOf: (node: unknown) => number = () => 1;
  readonly #nodes = new WeakMap<object, Node>();

  /** A file that does not exist starts empty. */
  constructor(folder: string, taxYear: number, jurisdiction: string, file: string) {
    this.path = join(folder, String(taxYear), file);
    this.jurisdiction = jurisdiction;
    this.file = file;
    this.#taxYear = taxYear;
    if (!existsSync(this.path)) {
      const schema = '../'.repeat(file.split('/').length) + editorSchemaFile(jurisdiction, file);
      this.#document = new Document({});
      this.#document.commentBefore = `yaml-language-server: $schema=${schema}\n${HEADING}`.replace(/^/gm, ' ');
      return;
    }
    ({ document: this.#document, lineOf: this.#lineOf } = parseFile(this.path, this.problems));
    if (this.problems.length > 0) return;
    const tables = this.#read(this.#document.contents, shapesOf(jurisdiction));
    if (isRecord(tables)) this.tables = tables;
    else this.problems.push(`${this.path}:1: it holds no figures. Restore them, or delete the file`);
  }

  #read(given: unknown, shapes: readonly Shape[]): unknown {
    const node = isAlias(given) ? given.resolve(this.#document) : given;
    if (isScalar(node)) return this.#readScalar(node.value, shapes, node);
    if (!isMap(node) && !isSeq(node)) return null;

    // Only the shape of `outline` counts, and its words, which say what kind of rule it is.
    const pairs = isMap(node) ? node.items.map(({ key, value }) => [String(key), value] as const) : undefined;
    const outline = pairs ? Object.fromEntries(pairs.map(([key, value]) => [key, isScalar(value) && value.value])) : [];
    const child = (key: string, value: unknown): unknown => this.#read(value, shapesOfChild(shapes, outline, key));
    const value = pairs
      ? Object.fromEntries(pairs.map(([key, each]) => [key, child(key, each)]))
      : node.items.map((each, index) => child(String(index), each));
    if (isGroup(value)) {
      value.evidence.from ??= firstDayOf(this.#taxYear);
      value.evidence.to ??= lastDayOf(this.#taxYear);
    }
    this.#nodes.set(value, node);
    return value;
  }

  #readScalar(value: unknown, shapes: readonly Shape[], node: Node): unknown {
    const refuse = (problem: string): unknown => this.problems.push(`${this.path}:${this.#lineOf(node)}: ${problem}`);
    const takesText = shapes.some(({ type }) => type === 'string');
    if (typeof value === 'string' && PERCENTAGE.test(value)) {
      // A choice on a form, such as Arizona's 2.0%, is text.
      if (takesText && !isRate(shapes)) return value;
      if (isPlainNumber(shapes)) refuse(`${value} stands where no rate belongs. Write a number with no percent sign`);
      return money(Number.parseFloat(value)).div(100).toNumber();
    }
    if (!isRate(shapes)) return value;
    if (typeof value === 'number' && value !== 0) {
      // 0.5 could mean half a percent or a half.
      const readings = value > 1 ? `${value}%` : `${value}% or ${asPercentage(value)}`;
      refuse(`a rate needs its percent sign. Write ${readings}`);
    } else if (typeof value === 'string' && !takesText) {
      refuse(`${quote(value)} is not a rate. Write digits and a percent sign with no space, as in 4.75%`);
    }
    return value;
  }

  /** `FILE:LINE` of a record or list that was read from this file, or of one of its keys. */
  placeOf(value: unknown, key?: PropertyKey): string | undefined {
    const node = typeof value === 'object' && value !== null ? this.#nodes.get(value) : undefined;
    if (!node) return undefined;
    const child = isMap(node)
      ? node.items.find((pair) => String(pair.key) === key)?.key
      : isSeq(node) && node.items[Number(key)];
    return `${this.path}:${this.#lineOf(child || node)}`;
  }

  /** Writes the evidence that a group of this file now has, and leaves its figures as they were typed. */
  writeEvidence(group: Tree): void {
    (this.#nodes.get(group) as YAMLMap).set('evidence', this.#nodeOf(group.evidence, []));
    this.isChanged = true;
  }

  /** Writes a value, or a group's editions, in place of what the file has there. Undefined removes that. */
  write(steps: readonly Step[], value: unknown): void {
    const keys = steps.filter((step) => typeof step === 'string');
    const shapes = keys.reduce((outer, key) => shapesOfChild(outer, {}, key), shapesOf(this.jurisdiction));
    const [last, list] = [steps.at(-1), this.#document.getIn(keys)];
    if (typeof last === 'object' && isSeq(list)) {
      const isEdition = (item: unknown): boolean => isMap(item) && item.get('id') === last.id;
      const place = list.items.findIndex(isEdition);
      const editions = ((value ?? []) as Tree[]).map((each) => this.#nodeOf(each, shapesOfChild(shapes, [], '0')));
      list.items = list.items.filter((item) => !isEdition(item)).toSpliced(place, 0, ...editions);
      if (list.items.length === 0) this.#document.deleteIn(keys);
    } else if (value === undefined) this.#document.deleteIn(keys);
    else this.#document.setIn(keys, this.#nodeOf(value, shapes));
    this.isChanged = true;
  }

  #nodeOf(value: unknown, shapes: readonly Shape[]): Node {
    if (typeof value !== 'object' || value === null) {
      return this.#document.createNode(typeof value === 'number' && isRate(shapes) ? asPercentage(value) : value);
    }
    const shown: object = isRecord(value) && 'grade' in value ? this.#withoutUsualDates(value) : value;
    const keys = Array.isArray(shown) ? Object.keys(shown) : keysInOrder(shapes, shown);
    const children = keys.map((key) => this.#nodeOf(Reflect.get(shown, key), shapesOfChild(shapes, shown, key)));
    const node = this.#document.createNode(
      Array.isArray(shown) ? children : new Map(keys.map((key, index) => [key, children[index]])),
    );
    // A blank line parts one group from the next.
    if (isCollection(node) && !isGroup(shown) && groupsIn(shown).length > 0) {
      if (isMap(node)) for (const pair of node.items.slice(1)) Object.assign(pair.key as Node, { spaceBefore: true });
      else for (const item of children.slice(1)) item.spaceBefore = true;
    }
    // A row of a table stands on one line.
    const isRow = children.every(isScalar) && JSON.stringify(shown).length < LINE_WIDTH * 0.7;
    return Object.assign(node, { flow: isRow });
  }

  #withoutUsualDates({ from, to, ...evidence }: Tree): Tree {
    const isWholeYear = from === firstDayOf(this.#taxYear) && to === lastDayOf(this.#taxYear);
    return isWholeYear ? evidence : { ...evidence, from, to };
  }

  toString(): string {
    return this.#document.toString({ lineWidth: LINE_WIDTH });
  }
}

function asPercentage(fraction: number): string {
  return `${money(fraction).times(100).toNumber()}%`;
}
