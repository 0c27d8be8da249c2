// Formats 1 and 2 left these federal rules to the engine. Format 3 has them as data.
import type { FederalIncomeTaxTables } from '../schemas/federal-return.ts';

export const CHILD_UNDER_AGE = 17;

export function upgradeFederalReturn(stored: FederalIncomeTaxTables): FederalIncomeTaxTables {
  const { rates, childCredit, saversCredit } = stored;
  const { evidence } = rates;
  const kinds = {
    incomeKinds: {
      interest: { name: 'Interest', countsAs: ['taxable', 'investment'], evidence },
      self_employment: {
        name: 'Self-employment',
        countsAs: ['taxable', 'earned', 'self-employment', 'qualified-business'],
        evidence,
      },
    },
    expenseKinds: { other_itemized: { name: 'Other itemized deductions', countsAs: ['itemized'], evidence } },
  };
  return {
    ...stored,
    // A release has only the kinds that were known when it was cut.
    ...(kinds as Pick<FederalIncomeTaxTables, 'incomeKinds' | 'expenseKinds'>),
    childCredit: { ...childCredit, underAge: CHILD_UNDER_AGE },
    ...(saversCredit && { saversCredit: { ...saversCredit, savedIn: saversCredit.savedIn ?? ['401k'] } }),
  };
}
