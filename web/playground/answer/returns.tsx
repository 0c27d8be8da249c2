// "Will I owe?": each government's refund or balance due, and the returns behind them.
import type { JSX } from 'preact';
import { formatUsd } from '../../../engine/model/money.ts';
import type { HouseholdAnswer } from '../../answer/answer.ts';
import { Breakdown } from '../../answer/breakdown.tsx';
import { Credits } from '../../answer/credits.tsx';
import type { Gist } from '../../answer/headline.tsx';
import { balancesOf, outcomeOf, SettlementTable } from '../../answer/settlement.tsx';
import { splitPay } from '../../answer/shares.ts';
import { formatDate } from '../../parts/format.ts';
import { Fold } from '../../parts/layout.tsx';
import { Table } from '../../parts/table.tsx';
import { Cited } from './steps.tsx';

export function gistOfReturns({ result: { settlement, netAnnual } }: HouseholdAnswer): Gist {
  const others = balancesOf(settlement).slice(1);
  return {
    title: 'Federal return',
    figure: outcomeOf(settlement.federal),
    others: Object.fromEntries(others.map((each) => [each.name, outcomeOf(each)])),
    facts: { 'Take-home a year': formatUsd(netAnnual) },
  };
}

function EstimatedTax({
  required,
  penalty,
  installments,
}: NonNullable<HouseholdAnswer['result']['estimatedTax']>): JSX.Element | null {
  if (penalty === 0 && installments.every(({ toPay }) => toPay === 0)) return null;
  return (
    <>
      <Table
        caption="Federal estimated tax"
        captioned
        layout="ledger"
        columns={['Due', 'Required', 'Withheld or paid', 'To pay']}
        rows={installments.map((each) => [
          formatDate(each.due),
          ...[each.required, each.paid, each.toPay].map(formatUsd),
        ])}
      />
      <p class="hint">
        There is no penalty if {formatUsd(required)} is withheld or paid on time. If nothing more is paid until the
        return is due, the penalty is about {formatUsd(penalty)}, on top of any balance.
      </p>
    </>
  );
}

export function Returns(answer: HouseholdAnswer): JSX.Element {
  const { result, returns = [], groups = [], tables } = answer;
  return (
    <>
      <SettlementTable caption="Refund or balance due" settlement={result.settlement} />
      <Credits {...answer} />
      {result.estimatedTax && <EstimatedTax {...result.estimatedTax} />}
      <div class="returns">
        {returns.map(({ jurisdiction, form, lines }) => (
          <Fold key={jurisdiction} summary={`${form}, line by line`} printed>
            <Table
              caption={form}
              layout="figures"
              columns={['Line', 'Amount']}
              rows={lines.map((line) => [
                <>
                  <Cited {...line} groups={groups} version={tables.version} />{' '}
                  <span class="hint">{line.line && `(${line.line})`}</span>
                </>,
                formatUsd(line.amount),
              ])}
            />
          </Fold>
        ))}
        <Fold summary="Where the income goes">
          <Breakdown {...splitPay(answer)} />
        </Fold>
      </div>
    </>
  );
}
