// A question and its description as a link, and back.
import { SELDOM_PAID } from '../../engine/model/pay-items.ts';
import type { Route } from '../route.ts';
import type { Tables } from '../site.ts';
import { isBlank, type Typed } from './form/entry.ts';
import { jobsIn } from './form/jobs.ts';
import { firstValues, releaseFor, taxYearOf, VERSION, withDatesIn } from './form/tax-year.ts';
import { YTD_GROSS } from './form/withholding.ts';
import { firstPayday } from './paydays.ts';
import { QUESTION_IDS, QUESTIONS, type QuestionId } from './questions.ts';

export interface Draft {
  question: QuestionId;
  typed: Typed;
}

/** A link without this mark was made by version 0.2.0, whose questions each had a form of their own. */
const FORMAT = { form: '2' };

export function linkTo({ question, typed }: Draft): string {
  return `#playground/${question}?${new URLSearchParams({ ...typed, ...FORMAT })}`;
}

const PAID_ONCE = new RegExp(`^earnings\\.(${SELDOM_PAID.join('|')})\\b`);

function fromSeparateForms(question: QuestionId, { start, firstPayDate = '', ...linked }: Typed): Typed {
  const isCheck = QUESTIONS[question].span === 'check';
  const isDated = question === 'year' || question === 'w4';
  const isMidYear = isDated && start === 'next';
  const from = (isMidYear ? linked.payDate : firstPayDate) ?? '';
  const entries = Object.entries(linked).flatMap(([key, text]): [string, string][] => {
    if (/(^|\.)ytd/.test(key) && !isCheck && !isMidYear) return [];
    if (/^event\d/.test(key) && question !== 'year') return [];
    if (/\.(firstP|p)ayDate$/.test(key)) return [];
    if (/^event\d$/.test(key) && text === 'move')
      return [
        [key, text],
        [`${key}.work`, 'moves'],
      ];
    return [[isCheck && (PAID_ONCE.test(key) || key === 'supplementalMethod') ? `check.${key}` : key, text]];
  });
  const typed = Object.fromEntries(entries);
  if (!isDated || !from) return typed;
  // Every link held the second Friday of January, whether or not anyone had chosen it.
  const isChosen = (date: string): boolean => date !== firstPayday(Number(date.slice(0, 4)));
  // Each job started on the first job's date, unless it had its own.
  const jobs = jobsIn(typed).filter(({ key }) => question === 'w4' || key === '');
  const starts = jobs.flatMap(({ keys, own }) => {
    const date = linked[keys + (isMidYear ? 'payDate' : 'firstPayDate')] || from;
    if (!isBlank(YTD_GROSS, own)) return [[`${keys}nextPayDate`, date]];
    return isChosen(date) ? [[`${keys}firstPayDate`, date]] : [];
  });
  const [earliest = from] = starts.map(([, date]) => date).sort();
  return {
    ...typed,
    ...Object.fromEntries(starts),
    adviceFrom: isChosen(from) ? earliest : `${from.slice(0, 4)}-01-01`,
  };
}

export function draftIn(route: Route | undefined, tables: Tables, today: string): Draft {
  const question = QUESTION_IDS.find((id) => id === route?.details[0]) ?? 'estimate';
  const { form, ...linked } = Object.fromEntries(route?.query ?? []);
  if (form === FORMAT.form) return { question, typed: { ...firstValues(tables, today, linked[VERSION]), ...linked } };
  const given = fromSeparateForms(question, linked);
  // The date of a check, or of the first of them, used to choose the tax year.
  const date = QUESTIONS[question].span === 'check' ? given.payDate : given.adviceFrom;
  const version = date && releaseFor(date, given, tables);
  const pinned = version ? { ...given, [VERSION]: version } : given;
  const dated = withDatesIn(taxYearOf(pinned, tables), pinned);
  // A date in a year with no tables stays, to be refused by name.
  const kept = QUESTIONS[question].span === 'check' && date && { payDate: date };
  return { question, typed: { ...firstValues(tables, today, pinned[VERSION]), ...dated, ...kept } };
}
