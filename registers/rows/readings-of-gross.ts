// Registers differ on what gross and net pay include. A check matches if it does under one of the usual readings.
import { dollars, money, sum } from '../../engine/model/money.ts';
import { dollarsIn } from '../columns/cells.ts';
import type { Draft } from './draft.ts';

/** The earnings that are taxed but not paid in cash. */
export const NOT_IN_CASH = ['rsu', 'cash_tips', 'group_term_life', 'fringe', 'nso', 'stock_sale', 'owner_health'];

/** The row's inputs if gross pay includes what is not wages in cash, or if net pay leaves out reimbursements. */
export function otherReadings({ inputs, pay }: Draft): object[] {
  const items: { kind?: string; amount?: unknown }[] = [inputs.earnings ?? []].flat().map(Object);
  const totalOf = (kinds: readonly string[]): number =>
    dollars(sum(items.filter(({ kind = '' }) => kinds.includes(kind)).map(({ amount }) => dollarsIn(amount) ?? 0)));
  const [noncash, reimbursed] = [totalOf(NOT_IN_CASH), totalOf(['reimbursement'])];
  const [regular = 0, net] = [dollarsIn(inputs.grossPerPeriod), dollarsIn(Object(inputs.actual).net)];

  const inGross = 'grossPay' in pay ? new Set([0, noncash, reimbursed, noncash + reimbursed]) : [0];
  const outOfNet = net === undefined ? [0] : [...new Set([0, reimbursed])];
  const readings = [...inGross]
    .filter((amount) => amount <= regular)
    .flatMap((less) =>
      outOfNet.map((more) => ({
        ...inputs,
        ...(less > 0 && { grossPerPeriod: dollars(money(regular).minus(less)) }),
        ...(more > 0 && { actual: { ...Object(inputs.actual), net: dollars(sum([net ?? 0, more])) } }),
      })),
    );
  // The first is the row as it was read.
  return readings.slice(1);
}
