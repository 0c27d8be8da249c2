// What a worker keeps of a bonus or the like that is paid with regular pay.
import { Worksheet } from '../model/worksheet.ts';
import { runCheck } from '../paycheck/check.ts';
import type { StubInput } from '../paycheck/input.ts';
import { openLedger } from '../paycheck/ytd/open-ledger.ts';
import type { Tables } from '../tables/load.ts';
import { fromCents, netOrZero, toCents } from './least-pay.ts';

/** How much less than `net` the check would pay without its supplemental cash pay. Undefined unless it has both kinds of pay. */
export function supplementalNet(tables: Tables, input: StubInput, net: number): number | undefined {
  const earnings = input.earnings.filter(({ kind }) => {
    const rules = tables.kinds[kind];
    return !(rules?.supplemental && rules.form === 'cash');
  });
  if (earnings.length === input.earnings.length || !input.regularPay) return undefined;
  const without = { ...input, earnings };
  const ledger = openLedger(tables, input, new Worksheet());
  return fromCents(toCents(net) - netOrZero(() => toCents(runCheck(tables, without, ledger, new Worksheet()).net)));
}
