// A finished job, copied from its Form W-2 box by box.
import { BOX_12_CODES, BOX_14_KINDS, W2_AMOUNTS } from '../../../engine/model/form-w2.ts';
import {
  type Addition,
  choiceEntry,
  dollarEntry,
  type Entry,
  flagEntry,
  type Group,
  isBlank,
  type Typed,
} from './entry.ts';
import type { Facts } from './facts.ts';
import { labelOfKind } from './items.ts';

const BOXES: Readonly<Record<(typeof W2_AMOUNTS)[number], string>> = {
  box1: 'Box 1: wages',
  box2: 'Box 2: federal tax',
  box3: 'Box 3: Soc. Sec. wages',
  box4: 'Box 4: Soc. Sec. tax',
  box5: 'Box 5: Medicare wages',
  box6: 'Box 6: Medicare tax',
  box7: 'Box 7: tips',
  box10: 'Box 10: dependent care',
};

const ROWS = [1, 2, 3];

const box = (input: string, label: string): Entry => ({ ...dollarEntry(input, label), placeholder: '' });

/** Boxes 15 to 17, or 18 to 20. The first row is always on show, and an empty one gives nothing. */
function rowsOf(
  own: Typed,
  list: string,
  amounts: readonly Entry[],
  nameOf: (row: number) => Entry,
): Pick<Group, 'entries' | 'additions'> {
  const keyOf = (row: number): string => `w2.${list}${row}`;
  let filled = 0;
  const entries = ROWS.filter((row) => row === 1 || keyOf(row) in own).flatMap((row) => {
    const cells = [{ ...nameOf(row), wide: true }, ...amounts].map((cell) => ({
      ...cell,
      key: `${keyOf(row)}.${cell.key}`,
      label: row > 1 ? `${cell.label}, row ${row}` : cell.label,
    }));
    const path = cells.slice(1).every((cell) => isBlank(cell, own)) ? undefined : `w2.${list}s[${filled++}].`;
    return cells.map((cell) => ({ ...cell, input: path && path + cell.input }));
  });
  const free = ROWS.find((row) => row > 1 && !(keyOf(row) in own));
  return { entries, additions: free ? [{ key: keyOf(free), label: 'Another row' }] : [] };
}

const STATE_AMOUNTS = [
  box('wages', 'Box 16: state wages'),
  box('tax', 'Box 17: state tax'),
  {
    ...box('allocatedWages', 'Wages earned in the state'),
    hint: 'Only if box 16 also shows wages earned elsewhere',
    wide: true,
  },
];

const LOCAL_AMOUNTS = [box('wages', 'Box 18: local wages'), box('tax', 'Box 19: local tax')];

/** Box 12 or 14, whose amounts are added one at a time. */
function amountsOf(own: Typed, amounts: readonly Addition[]): Pick<Group, 'entries' | 'additions'> {
  return {
    entries: amounts
      .filter(({ key }) => key in own)
      .map(({ key, label }) => ({ ...box(key, label), removable: true, wide: true })),
    additions: amounts.filter(({ key }) => !(key in own)),
  };
}

export function w2Group(own: Typed, stateSlug: string, { states }: Facts): Group {
  const codes = BOX_12_CODES.map((code) => ({ key: `w2.box12.${code}`, label: `Code ${code}` }));
  const kinds = BOX_14_KINDS.map((kind) => ({ key: `w2.box14.${kind}`, label: labelOfKind(kind) }));
  const state = (row: number): Entry => ({
    ...choiceEntry('name', 'Box 15: state', [['', 'Choose one'], ...states]),
    initial: row === 1 ? stateSlug : '',
  });
  const locality = (): Entry => ({ key: 'name', input: 'name', kind: 'places', label: 'Box 20: locality', stateSlug });
  return {
    title: 'Form W-2',
    hint: 'Copy each box that has an amount. A blank box is worked out from the others.',
    startsOpen: true,
    entries: [
      ...W2_AMOUNTS.map((name) => box(`w2.${name}`, BOXES[name])),
      flagEntry('w2.box13', 'Box 13: retirement plan'),
    ],
    groups: [
      { title: 'Box 12', ...amountsOf(own, codes) },
      {
        title: 'Box 14',
        hint: 'Add what box 14 or your last stub shows. Some states tax these differently from box 1.',
        ...amountsOf(own, kinds),
      },
      {
        title: 'State boxes',
        startsOpen: true,
        ...rowsOf(own, 'state', STATE_AMOUNTS, state),
      },
      { title: 'Local boxes', ...rowsOf(own, 'local', LOCAL_AMOUNTS, locality) },
    ],
  };
}
