import * as z from 'zod';
import { formatUsd, money } from '../../engine/model/money.ts';
import { PART_TYPES, type TaxOnPart } from '../../engine/returns/breakdown.ts';
import { numbers } from './schemas.ts';
import { signedUsd } from './summary.ts';

const MEANING =
  'The tax that each part adds (+) or saves (-), against the same year and filing status without it. The parts do not add up to the whole';

export function breakdownSchema(): z.ZodType<TaxOnPart[]> {
  const part = z.object({
    type: z.enum(PART_TYPES).describe('What sort of part it is'),
    name: z.string().describe('The job or the dependent, or the kind of pay, income, deduction or expense'),
    amount: z.number().exactOptional().describe("The part's own amount for the year. A dependent has none"),
    ...numbers({
      federal: 'The change in federal income tax and its surtaxes, after refundable credits',
      socialSecurityAndMedicare: 'The change in Social Security, Medicare and self-employment tax',
      stateAndLocal: 'The change in state and local taxes and contributions, after refundable credits',
      total: 'The sum of those three',
    }),
  });
  return z.array(part).describe(`With breakdown. ${MEANING}`);
}

function partLine({ type, name, amount, total, ...taxes }: TaxOnPart): string {
  const byTax = Object.entries({
    federal: taxes.federal,
    'Social Security and Medicare': taxes.socialSecurityAndMedicare,
    'state and local': taxes.stateAndLocal,
  }).flatMap(([tax, change]) => (change === 0 ? [] : `${tax} ${signedUsd(change)}`));
  const label = amount === undefined ? name : `${name} (${formatUsd(amount)})`;
  if (byTax.length === 0) return `  ${label}: no change`;
  const isReceived = ['job', 'earning', 'income'].includes(type) && amount !== undefined && amount > 0;
  const left = isReceived ? `, which leaves ${formatUsd(money(amount).minus(total))} after tax` : '';
  return `  ${label}: ${signedUsd(total)} (${byTax.join(', ')})${left}`;
}

export function breakdownLines(parts: readonly TaxOnPart[] = []): string[] {
  return parts.length > 0 ? [`${MEANING}:`, ...parts.map(partLine)] : [];
}
