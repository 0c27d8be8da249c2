// An answer under `detail: "summary"`: small enough for a chat, whatever was asked, and saying what it leaves out.

import type { Worded, WordedNote } from '../../notes/note.ts';
import { LEFT_OUT, moreNotes, omissionsSentence } from '../../notes/summaries.ts';
import type { Abridgement, Answer } from '../capability.ts';
import type { LoadedRelease } from '../library/release-library.ts';
import { bytesOf } from '../request-budget.ts';
import { withShorterLists } from './shorter-lists.ts';
import { summaryFooter } from './summary.ts';

/** For the content and the text together. With the JSON-RPC envelope, an answer stays under 20,000. */
const MOST_BYTES = 19_000;
const MOST_BYTES_OF_INPUTS = 1000;
const MOST_CHARACTERS_IN_NOTE = 400;

/** An answer's own fields get this many bytes before its notes and its text get any more. */
const FAIR_BYTES_OF_FIELDS = 7500;
/** Kept free for naming the lists that were cut, which both the content and the text do. */
const BYTES_FOR_OMISSIONS = 1000;

/** The most bytes for each part. */
type Room = Record<'warnings' | 'assumptions' | 'text', number>;

const AMPLE: Room = { warnings: Number.POSITIVE_INFINITY, assumptions: Number.POSITIVE_INFINITY, text: 9000 };
const TIGHT: Room = { warnings: 2000, assumptions: 1000, text: 6000 };
const LEAST: Room = { warnings: 1000, assumptions: 500, text: 3500 };

/** A capability's own summary cuts its lists to each of these lengths in turn, until the answer fits. */
const LIST_LENGTHS = [60, 51, 40, 25, 12, 6, 3, 1];

interface Content extends Worded<Answer> {
  capability: string;
  kind?: string;
  returns?: unknown;
  tables: LoadedRelease['stamp'];
  engineVersion: string;
  inputs: object;
}

export interface Reply {
  content: Content;
  text: string;
}

/** What a summary has besides the notes and the release. */
interface Body {
  fields: object;
  text: string;
  omitted: readonly string[];
}

export function fitsSummary({ content, text }: Reply): boolean {
  return bytesOf({ content, text }) <= MOST_BYTES;
}

function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** As many notes as fit. The first note of each code is kept before any repeat. */
function fewNotes(notes: readonly WordedNote[], bytes: number): WordedNote[] {
  if (bytesOf(notes) <= bytes) return [...notes];
  const isFirstOfKind = (note: WordedNote): boolean => notes.find(({ code }) => code === note.code) === note;
  const kept: WordedNote[] = [];
  const omitted: string[] = [];
  for (const { code, message } of [...notes.filter(isFirstOfKind), ...notes.filter((note) => !isFirstOfKind(note))]) {
    const note = { code, message: cut(message, MOST_CHARACTERS_IN_NOTE) };
    if (bytesOf([...kept, note]) <= bytes) kept.push(note);
    else omitted.push(code);
  }
  return omitted.length === 0 ? kept : [...kept, moreNotes(omitted)];
}

/** Whole lines only, so that no figure is cut short. */
function fewLines(text: string, bytes: number): string {
  const lines = text.split('\n');
  let used = 0;
  const firstOver = lines.findIndex((line) => {
    used += bytesOf(line);
    return used > bytes;
  });
  return firstOver < 0 ? text : [...lines.slice(0, firstOver), '…'].join('\n');
}

function fewInputs(inputs: object): object {
  if (bytesOf(inputs) <= MOST_BYTES_OF_INPUTS) return inputs;
  return Object.fromEntries(Object.entries(inputs).filter(([, value]) => typeof value !== 'object'));
}

function assembled(full: Content, body: Body, room: Room): Reply {
  const { capability, warnings = [], assumptions = [], tables, allTables, engineVersion } = full;
  const inputs = fewInputs(full.inputs);
  const text = fewLines(body.text, room.text);
  const leftOut = [
    ...body.omitted,
    ...(full.steps ? [LEFT_OUT.explanation] : []),
    ...(inputs === full.inputs ? [] : [LEFT_OUT.inputs]),
    ...(text === body.text ? [] : [LEFT_OUT.endOfText]),
  ];
  const omitted = leftOut.length > 0 && omissionsSentence(leftOut);
  const rest = {
    warnings: fewNotes(warnings, room.warnings),
    assumptions: fewNotes(assumptions, room.assumptions),
    tables,
    ...(allTables && { allTables }),
    engineVersion,
    inputs: { ...inputs, detail: 'summary' },
  };
  return {
    content: { capability, ...body.fields, ...(omitted && { omitted }), ...rest },
    text: [text, ...(omitted ? [omitted] : []), summaryFooter(rest, tables)].join('\n'),
  };
}

/** For a capability that picks its own main figures. */
export function abridged(full: Content, abridge: (most: number) => Abridgement): Reply {
  const bodyWith = (most: number): Body => {
    const { result, text, omitted } = abridge(most);
    return { fields: { ...(full.kind && { kind: full.kind }), result }, text, omitted };
  };
  for (const most of LIST_LENGTHS) {
    const body = bodyWith(most);
    const reply = [AMPLE, TIGHT].map((room) => assembled(full, body, room)).find(fitsSummary);
    if (reply) return reply;
  }
  return assembled(full, bodyWith(0), LEAST);
}

/** An answer's own fields, without its explanation. */
function ownFields(full: Content): object {
  const { capability, warnings, assumptions, tables, engineVersion, inputs, steps, groups, returns, ...fields } = full;
  return fields;
}

/** For any other answer that is too large: every field that its schema requires, with the longest lists cut. */
export function shortened(full: Content, summarize: (fields: object) => string): Reply {
  const fields = ownFields(full);
  const text = summarize(fields);
  const spareIn = (room: Room): number =>
    MOST_BYTES - BYTES_FOR_OMISSIONS - bytesOf(assembled(full, { fields: {}, text, omitted: [] }, room));
  const needed = Math.min(bytesOf(fields), FAIR_BYTES_OF_FIELDS);
  const room = [AMPLE, TIGHT].find((each) => spareIn(each) >= needed) ?? LEAST;
  return assembled(full, { ...withShorterLists(fields, spareIn(room)), text }, room);
}

/** The same for an answer whose text is JSON, which then repeats the whole summary. */
export function shortenedAsJson(full: Content): Reply {
  const body = { ...withShorterLists(ownFields(full), FAIR_BYTES_OF_FIELDS), text: '' };
  const { content } = assembled(full, body, LEAST);
  return { content, text: JSON.stringify(content) };
}

/** Names the part of a list that is left out, if any is. */
export function restOf(total: number, listed: number, things: string): string[] {
  return total > listed ? [`${total - listed} of the ${total} ${things}`] : [];
}
