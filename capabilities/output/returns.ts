// A household's estimated tax, and its returns line by line.
import * as z from 'zod';
import { dollars, formatUsd, sum } from '../../engine/model/money.ts';
import type { ClaimedCredit } from '../../engine/returns/credits-claimed.ts';
import { type EstimatedTax, SAFE_HARBORS } from '../../engine/returns/federal/estimated-tax.ts';
import type { ReturnByLine } from '../../engine/returns/return-lines.ts';
import { numbers } from './schemas.ts';
import { amountLine } from './summary.ts';

export function estimatedTaxSchema(): z.ZodType<EstimatedTax> {
  const installment = z.object({
    due: z.string().describe('The due date'),
    ...numbers({
      required: "This installment's share of what is required",
      paid: 'How much of it withholding and estimated payments cover',
      toPay: 'What is left to pay',
    }),
  });
  return z
    .object({
      required: z.number().describe('What withholding and estimated payments must come to over the year'),
      basis: z.enum(SAFE_HARBORS).describe("Which year's tax sets that; with small-balance, nothing is required"),
      penalty: z.number().describe('The underpayment penalty, if what is left to pay waits until the return is due'),
      penaltyIfCaughtUp: z.number().describe("The penalty if it is all paid on the last installment's date"),
      installments: z.array(installment).describe('The four installments'),
    })
    .describe('Federal estimated tax, in dollars');
}

export function creditsSchema(): z.ZodType<ClaimedCredit[]> {
  const credit = z.object({
    government: z.string().describe('"Federal", a state\'s name, or "Local"'),
    name: z.string().describe("The credit's name on the return"),
    amount: z.number().describe('What it takes off the tax or adds to the refund, in dollars'),
    refundable: z.boolean().describe('It is paid even when there is no tax left to lower'),
  });
  return z.array(credit).describe('Each credit that the returns allow. The result already counts them');
}

export function returnsSchema(): z.ZodType<ReturnByLine[]> {
  const line = z.object({
    id: z.string().describe('A stable name for the line'),
    line: z.string().exactOptional().describe("Its number on the year's form, where that is known"),
    name: z.string().describe('The line in words'),
    amount: z.number().describe('Dollars for the year'),
    group: z.string().exactOptional().describe('The id of the entry in groups whose figures it used'),
  });
  return z.array(
    z.object({
      jurisdiction: z.string().describe("'federal', or a state's slug"),
      form: z.string().describe("The form's name"),
      lines: z.array(line).describe("The form's lines, in order"),
    }),
  );
}

/** `wasAsked` means that the request gave payments or last year's tax, so that "nothing is due" is an answer too. */
export function estimatedTaxLines(estimated: EstimatedTax | undefined, wasAsked: boolean): string[] {
  if (!estimated) return [];
  const { required, basis, penalty, penaltyIfCaughtUp, installments } = estimated;
  if (basis === 'small-balance') {
    return wasAsked ? ['Federal estimated tax: none is required, because withholding leaves too small a balance.'] : [];
  }
  const year = basis === 'last-year' ? 'last year' : 'this year';
  const harbor = `Federal estimated tax: the safe harbor is ${formatUsd(required)} paid during the year, based on ${year}'s tax.`;
  const toPay = dollars(sum(installments.map((each) => each.toPay)));
  if (toPay === 0) {
    const outcome =
      penalty > 0
        ? `It is met, but late payments cost a penalty of about ${formatUsd(penalty)}.`
        : 'It is met, so there is no penalty.';
    return [`${harbor} ${outcome}`];
  }
  const lastDue = installments.at(-1)?.due;
  return [
    harbor,
    ...installments.map(
      (each) =>
        `  Due ${each.due}: ${formatUsd(each.required)}, with ${formatUsd(each.paid)} withheld or paid and ${formatUsd(each.toPay)} to pay`,
    ),
    `Still to pay: ${formatUsd(toPay)}. Sent on ${lastDue}, it leaves ${penaltyIfCaughtUp > 0 ? `a penalty of about ${formatUsd(penaltyIfCaughtUp)}` : 'no penalty'}; left until the return is due, the penalty is about ${formatUsd(penalty)}. A penalty is on top of the balance due. Paying each installment by its date avoids it, and so does having that much more withheld during the year.`,
  ];
}

export function returnLines(returns: readonly ReturnByLine[] = []): string[] {
  return returns.flatMap(({ form, lines }) => [
    `${form}, line by line:`,
    ...lines.map(({ line, name, amount }) => `  ${amountLine(line ? `[${line}] ${name}` : name, amount)}`),
  ]);
}
