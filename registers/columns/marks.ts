// What a row says of its own check: that it is void, or that it reverses another.
import type { Column } from './columns.ts';
import { identityColumns, keyOf } from './headings.ts';

export type Mark = 'void' | 'reversal' | undefined;

const YES = /^(y|yes|true|x|1)$/i;

const VOID = /^\W*void(ed)?( check)?\W*$/i;
const UNDONE = /^\W*(reversed|reversal|cancell?ed)( check)?\W*$/i;
/** Under any other heading, what was reversed or cancelled may be a benefit or a deposit. */
const ABOUT_THE_CHECK = /^(check|chk|pay|payment|payroll|payrun|run|transaction)?(status|type|memo|notes?|no|number)?$/;
const STARTS_AS_MARK =
  /^\W*((check )?(void(ed)?|reversed|reversal|stop(ped)? pay(ment)?|payment stopped)|check cancell?ed)\b/i;
const STARTS_AS_CANCELLED = /^\W*(check )?cancell?ed\b/i;
const FREE_TEXT = /^(comment|remark|description|reason)s?$/;
/** The heading of a column of yes and no. */
const UNDONE_FLAG = /^(is|check)?(reversed|reversal|cancell?ed)(check|flag)?$/;
const VOID_DATE = /^(void(ed)?(date|on)|datevoided)$/;

function marksUnder(key: string): RegExp[] {
  if (VOID_DATE.test(key)) return [/[1-9]/];
  return ABOUT_THE_CHECK.test(key) ? [VOID, UNDONE] : [VOID];
}

function remarksUnder(key: string): RegExp[] {
  if (UNDONE_FLAG.test(key)) return [STARTS_AS_MARK, STARTS_AS_CANCELLED, YES];
  if (FREE_TEXT.test(key)) return [STARTS_AS_MARK, UNDONE];
  return ABOUT_THE_CHECK.test(key) && key.endsWith('status') ? [STARTS_AS_MARK, STARTS_AS_CANCELLED] : [STARTS_AS_MARK];
}

/** The columns that have no other use, each with what to look for under its heading. */
function spareColumns(
  columns: readonly Column[],
  under: (key: string) => RegExp[],
): { at: number; marks: readonly RegExp[] }[] {
  const names = identityColumns(columns);
  return columns.flatMap(({ heading, target, settled }, at) =>
    target || settled || names.includes(at) ? [] : { at, marks: under(keyOf(heading)) },
  );
}

/**
 * `statusAt` is a column such as Check type, or -1. A mark may also be shown in a column with no other use: by the
 * word alone, as under Status or Check No, or by the void's date.
 */
export function markFinder(columns: readonly Column[], statusAt: number): (cells: readonly string[]) => Mark {
  const spare = spareColumns(columns, marksUnder);
  const heading = columns[statusAt]?.heading ?? '';
  const isFlag = /void/i.test(heading) || UNDONE_FLAG.test(keyOf(heading));
  const flagged = /reversal/i.test(heading) && !/void/i.test(heading) ? 'reversal' : 'void';
  return (cells) => {
    const status = cells[statusAt]?.trim() ?? '';
    if (/revers/i.test(status) && !/reversed/i.test(status)) return 'reversal';
    if (/^\W*(check )?(void|reversed|cancel|stop(ped)? pay|payment stopped)/i.test(status)) return 'void';
    if (isFlag && YES.test(status)) return flagged;
    const marked = spare.find(({ at, marks }) => marks.some((mark) => mark.test(cells[at] ?? '')));
    return marked && (/reversal/i.test(cells[marked.at] ?? '') ? 'reversal' : 'void');
  };
}

/** Finds the column of a remark such as `Void 1002, reissued`, which may or may not void the check that it is on. */
export function remarkFinder(columns: readonly Column[]): (cells: readonly string[]) => number | undefined {
  const spare = spareColumns(columns, remarksUnder);
  return (cells) => spare.find(({ at, marks }) => marks.some((mark) => mark.test(cells[at]?.trim() ?? '')))?.at;
}
