// How each capability's answer is shown.
import type { JSX } from 'preact';
import type { PayAnswer } from '../../answer/answer.ts';
import { Breakdown } from '../../answer/breakdown.tsx';
import { type Gist, gistOfPay } from '../../answer/headline.tsx';
import { SettlementTable } from '../../answer/settlement.tsx';
import { splitPay } from '../../answer/shares.ts';
import type { Asking } from '../asking.ts';
import { entriesOf } from '../form/entry.ts';
import { jobsIn } from '../form/jobs.ts';
import { type EmployerAnswer, gistOfCost, splitCost } from './employer.ts';
import { gistOfReturns, Returns } from './returns.tsx';
import { type CheckAnswer, gistOfCheck, StubCheck } from './stub-check.tsx';
import { gistOfW4, W4Advice, type W4Answer } from './w4-advice.tsx';
import { gistOfYear, Year, type YearAnswer } from './year.tsx';

export type AnyAnswer = PayAnswer | YearAnswer | CheckAnswer | W4Answer | EmployerAnswer;

/** What each kind of figure is, and is not. */
export const MEANINGS: Readonly<Record<AnyAnswer['kind'], string>> = {
  annual_estimate: "The year's tax, spread evenly. An employer may withhold differently.",
  pay_stub: "What an employer withholds from this check, which can differ from the year's tax.",
  household_estimate: "The year's tax on the household's returns, against what its jobs withhold.",
  stub_check: 'Your stub against what an employer should withhold, allowing for rounding.',
  pay_year: 'What an employer withholds from each check of this job.',
  w4_advice: 'Each form is proved by running the remaining checks with it.',
  employer_cost: "The employer's own taxes and costs, beside the pay.",
};

export function present(answer: AnyAnswer, asking: Asking): [Gist, JSX.Element] {
  switch (answer.kind) {
    case 'annual_estimate':
    case 'pay_stub':
      return [gistOfPay(answer), <Breakdown {...splitPay(answer)} />];
    case 'household_estimate':
      if (asking.id === 'household') return [gistOfReturns(answer), <Returns {...answer} />];
      return [
        gistOfPay(answer),
        <>
          <Breakdown {...splitPay(answer)} />
          <SettlementTable caption="Refund or balance due" settlement={answer.result.settlement} />
        </>,
      ];
    case 'stub_check':
      return [gistOfCheck(answer), <StubCheck result={answer.result} />];
    case 'pay_year':
      return [
        gistOfYear(answer, asking.isPartOfReturn),
        <Year answer={answer} isPartOfReturn={asking.isPartOfReturn} />,
      ];
    case 'w4_advice':
      return [
        gistOfW4(answer),
        <W4Advice result={answer.result} jobs={jobsIn(asking.typed)} fields={entriesOf(asking.form)} />,
      ];
    case 'employer_cost':
      return [gistOfCost(answer), <Breakdown {...splitCost(answer)} />];
  }
}
