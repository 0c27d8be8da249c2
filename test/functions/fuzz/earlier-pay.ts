// Pay that has been paid already, whose figures must agree with each other to be accepted: a year to date, or a Form W-2.
import fc from 'fast-check';
import { BOX_12_CODES, BOX_14_KINDS } from '../../../engine/model/form-w2.ts';
import { KIND_IDS } from '../../../engine/model/pay-items.ts';
import { YTD_KINDS } from '../../../engine/paycheck/ytd/totals.ts';
import { amount, anyOf, mostly, someNamed, someOf, spreadOver } from './values.ts';

export const lineIdsIn = ({ contributions = [] }) => contributions.map(({ id }) => id);

const partOf = (whole) => spreadOver(whole / 1000, whole / 10);
const fewOf = (names, value) =>
  fc.subarray([...names], { maxLength: 3 }).chain((some) => someNamed(some, () => value, some));

function history({ state, home, day }, gross) {
  const part = partOf(gross / 5);
  const owed = [
    ...['federal-income-tax', 'medicare'].map((id) => ({ id, jurisdiction: 'federal' })),
    ...['state-income-tax', 'a-local-tax', ...lineIdsIn(state)].map((id) => ({ id, jurisdiction: state.slug })),
  ];
  const tax = fc.tuple(anyOf(owed), part).map(([line, amount]) => ({ ...line, wages: gross / 4, amount }));
  const entry = someOf(
    {
      from: day,
      checks: fc.nat(13),
      stateSlug: anyOf([state.slug, home.slug]),
      homeStateSlug: fc.constant(home.slug),
      employerStateSlug: anyOf([state.slug, 'new-york']),
      exemptFrom: fc.constant(['medicare']),
      pay: fewOf(KIND_IDS, part).map((pay) => ({ ...pay, regular: gross / 4 })),
      taxes: fc.array(tax, { maxLength: 3 }),
    },
    ['from', 'checks', 'stateSlug', 'pay', 'taxes'],
  );
  return fc.array(entry, { minLength: 1, maxLength: 2 }).map((all) => all.sort((a, b) => a.from.localeCompare(b.from)));
}

/** Its parts are shares of its gross. */
export const yearToDate = (where) =>
  spreadOver(1000, 400_000).chain((gross) => {
    const part = partOf(gross);
    const parts = ['supplemental', 'retirement', 'hsa', 'socialSecurity', 'imputed'].map((name) => [name, part]);
    const fields = {
      gross: fc.constant(gross),
      ficaWages: mostly(fc.constant(gross), amount, 2),
      ...Object.fromEntries(parts),
      contributions: someNamed(lineIdsIn(where.state), () => part),
      deductions: someNamed(YTD_KINDS, () => part),
      thisMonth: someOf({ month: where.day.map((date) => date.slice(0, 7)), transit: amount, parking: amount }),
      history: history(where, gross),
    };
    return someOf(fields, ['gross']);
  });

export const formW2 = ({ state, home, workPlace }) =>
  spreadOver(1000, 400_000).chain((wages) => {
    const part = partOf(wages);
    const near = fc.oneof(fc.constant(wages), spreadOver(wages / 2, wages * 1.1));
    const covered = Math.min(wages, 150_000);
    const row = (name, more = {}) => someOf({ name, wages: near, tax: part, ...more }, ['name']);
    const stateRow = row(anyOf([state.abbr, home.abbr]), { allocatedWages: part });
    const boxes = {
      box1: near,
      box2: part,
      box3: fc.constant(covered),
      box4: fc.constant(Math.round(covered * 6.2) / 100),
      box5: fc.constant(wages),
      box6: fc.constant(Math.round(wages * 1.45) / 100),
      box7: part,
      box10: part,
      box12: fewOf(BOX_12_CODES, part),
      box13: fc.boolean(),
      box14: fewOf(BOX_14_KINDS, part),
      states: fc.uniqueArray(stateRow, { selector: ({ name }) => name, maxLength: 2 }),
      locals: fc.array(row(workPlace), { maxLength: 1 }),
    };
    return someOf(boxes, ['box1']);
  });
