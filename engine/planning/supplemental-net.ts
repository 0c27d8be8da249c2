// What a worker keeps of a bonus or the like that is paid with regular pay.
import type { SupplementalMethod } from '../model/job.ts';
import { Worksheet } from '../model/worksheet.ts';
import { runCheck } from '../paycheck/check.ts';
import type { StubInput } from '../paycheck/input.ts';
import { openLedger } from '../paycheck/ytd/open-ledger.ts';
import type { Tables } from '../tables/load.ts';
import { fromCents, netOrZero, toCents } from './least-pay.ts';

export interface SupplementalNet {
  /** How much less the check would pay without its supplemental cash pay. */
  supplementalNet: number;
  /** The check's net pay under each way of withholding on that pay. The employer chooses. */
  netByMethod: Record<SupplementalMethod, number>;
}

/** Undefined unless the check has both regular pay and supplemental cash pay. `net` is the check's own. */
export function supplementalNet(tables: Tables, input: StubInput, net: number): SupplementalNet | undefined {
  const earnings = input.earnings.filter(({ kind }) => {
    const rules = tables.kinds[kind];
    return !(rules?.supplemental && rules.form === 'cash');
  });
  if (earnings.length === input.earnings.length || !input.regularPay) return undefined;
  const ledger = openLedger(tables, input, new Worksheet());
  const centsWith = (change: Partial<StubInput>): number =>
    netOrZero(() => toCents(runCheck(tables, { ...input, ...change }, ledger, new Worksheet()).net));
  const netUnder = (supplementalMethod: SupplementalMethod): number =>
    supplementalMethod === (input.supplementalMethod ?? 'flat') ? net : fromCents(centsWith({ supplementalMethod }));
  return {
    supplementalNet: fromCents(toCents(net) - centsWith({ earnings })),
    netByMethod: { flat: netUnder('flat'), aggregate: netUnder('aggregate') },
  };
}
