// A Form W-2 in an answer, and its text.
import * as z from 'zod';
import { type FormW2, W2_AMOUNTS, type W2Row } from '../../engine/model/form-w2.ts';
import { formatUsd } from '../../engine/model/money.ts';
import { W2_MEANINGS, W2_ROW_MEANINGS } from '../input/w2.ts';
import { numbers } from './schemas.ts';

export function w2Schema(): z.ZodType<FormW2> {
  const { allocatedWages, state, local } = W2_ROW_MEANINGS;
  const row = ({
    name,
    ...amounts
  }: Record<keyof W2Row, string>): Record<'wages' | 'tax', z.ZodNumber> & { name: z.ZodString } => ({
    name: z.string().describe(name),
    ...numbers(amounts),
  });
  const { box12, box13, box14, states, locals, ...amounts } = W2_MEANINGS;
  return z.object({
    ...numbers(amounts),
    box12: z.record(z.string(), z.number()).describe(box12),
    box13: z.boolean().describe(box13),
    box14: z.record(z.string(), z.number()).describe(box14),
    states: z
      .array(z.object({ ...row(state), allocatedWages: z.number().optional().describe(allocatedWages) }))
      .describe(states),
    locals: z.array(z.object(row(local))).describe(locals),
  });
}

/** The boxes that are not blank. */
export function w2Line(w2: FormW2): string {
  const row = ({ name, wages, tax }: W2Row): string => `${name} wages ${formatUsd(wages)} and tax ${formatUsd(tax)}`;
  const boxes = [
    ...W2_AMOUNTS.filter((box) => w2[box]).map((box) => `${box.replace('box', 'box ')} ${formatUsd(w2[box])}`),
    ...Object.entries(w2.box12).map(([code, amount]) => `box 12 code ${code} ${formatUsd(amount)}`),
    ...[...w2.states, ...w2.locals].map(row),
  ];
  return `Form W-2: ${boxes.join('; ')}.`;
}
