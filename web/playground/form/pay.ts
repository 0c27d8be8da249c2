// A job's regular pay, in each of the ways that a person knows it.
import { type Frequency, PERIODS_PER_YEAR, WEEKS_PER_YEAR } from '../../../engine/model/job.ts';
import { FREQUENCY_NAMES } from '../../../notes/page-terms.ts';
import { choiceEntry, type Entry, isBlank, numberEntry, type Typed, textOf } from './entry.ts';

const DAYS = [1, 2, 3, 4, 5, 6, 7];

const WAGE: Entry = { key: 'wage', kind: 'dollars', label: 'Wage', unit: '$ an hour', initial: '28' };
const SECOND_WAGE: Entry = { ...WAGE, key: 'secondWage', label: 'Second wage', initial: '', placeholder: 'none' };

const FREQUENCY = choiceEntry('frequency', 'Pay frequency', Object.entries(FREQUENCY_NAMES));

/** The weeks that a check touches, from 0. */
function weeksOf(typed: Typed): number[] {
  const periods = PERIODS_PER_YEAR[textOf(FREQUENCY, typed) as Frequency] ?? WEEKS_PER_YEAR;
  return [...Array(Math.ceil(WEEKS_PER_YEAR / Math.max(periods, PERIODS_PER_YEAR.monthly))).keys()];
}

function wageIn(wage: Entry, paths: readonly string[]): Entry {
  const [input, ...repeatsIn] = paths.map((path) => `${path}.rate`);
  return { ...wage, input, repeatsIn };
}

function hoursIn(path: string, key: string, label: string, initial: string): Entry {
  return { ...numberEntry(`${path}.hours`, label, 'hours'), key, initial, placeholder: '0', ifBlank: '0' };
}

/** Each week's hours at one wage or two. The capability works out the overtime. */
function weeklyTimesheet(typed: Typed): Entry[] {
  const weeks = weeksOf(typed);
  const pathsOf = (wage: number): string[] => weeks.map((week) => `workweeks[${week}][${wage}]`);
  const hours = weeks.flatMap((week) => [
    hoursIn(`workweeks[${week}][0]`, `week${week + 1}`, `Week ${week + 1}`, week < 2 ? '40' : ''),
    ...(isBlank(SECOND_WAGE, typed)
      ? []
      : [hoursIn(`workweeks[${week}][1]`, `week${week + 1}.second`, `Week ${week + 1}, second wage`, '')]),
  ]);
  return [wageIn(WAGE, pathsOf(0)), wageIn(SECOND_WAGE, pathsOf(1)), ...hours];
}

/** For the states that pay overtime by the day. */
function dailyTimesheet(typed: Typed): Entry[] {
  const days = weeksOf(typed).flatMap((week) =>
    DAYS.map((day) => ({ week, day, path: `workweeks[${week}][${day - 1}]` })),
  );
  const hours = days.map(({ week, day, path }) => ({
    ...hoursIn(path, `week${week + 1}.day${day}`, `Week ${week + 1}, day ${day}`, week < 2 && day <= 5 ? '8' : ''),
    alongWith: { [`${path}.day`]: day },
  }));
  return [
    {
      ...wageIn(
        WAGE,
        days.map(({ path }) => path),
      ),
      wide: true,
    },
    ...hours,
  ];
}

const PAY_BASES = {
  yearly: {
    label: 'Yearly salary',
    entries: (): Entry[] => [
      { key: 'salary', input: 'annualSalary', kind: 'dollars', label: 'Salary', unit: '$ a year', initial: '78,000' },
    ],
  },
  check: {
    label: 'Pay per check',
    entries: (): Entry[] => [
      {
        key: 'gross',
        input: 'grossPerPeriod',
        alongWith: { payType: 'salary' },
        kind: 'dollars',
        label: 'Gross pay',
        unit: '$ a check',
        initial: '3,000',
      },
    ],
  },
  hourly: {
    label: 'Hourly wage',
    entries: (): Entry[] => [
      { ...WAGE, input: 'grossPerPeriod', alongWith: { payType: 'hourly' } },
      { ...numberEntry('hoursPerWeek', 'Regular hours', 'a week'), placeholder: '40' },
      { ...numberEntry('overtimeHoursPerWeek', 'Overtime hours', 'a week'), placeholder: '0' },
    ],
  },
  timesheet: { label: 'Hours by week', entries: weeklyTimesheet },
  days: { label: 'Hours by day', entries: dailyTimesheet },
};

type PayBasis = keyof typeof PAY_BASES;

const TIMESHEETS = ['timesheet', 'days'];

/** An added job starts blank, since an example's pay would pass for the person's own. */
export function payEntries(
  typed: Typed,
  { isFirstJob, isOneCheck }: Record<'isFirstJob' | 'isOneCheck', boolean>,
): Entry[] {
  const options = [
    ...Object.entries(PAY_BASES).map(([name, { label }]) => [name, label] as const),
    ['w2', 'From a W-2'] as const,
    ...(isFirstJob ? [['none', 'No job'] as const] : []),
  ];
  const choice: Entry = { key: 'payType', kind: 'choice', label: 'Pay type', options };
  const basis = textOf(choice, typed);
  if (!Object.hasOwn(PAY_BASES, basis)) return [{ ...choice, wide: true }];
  if (TIMESHEETS.includes(basis) && !isOneCheck) {
    return [{ ...choice, problem: 'These hours describe one check. For a year, choose “Hourly wage”', wide: true }];
  }
  const pay = PAY_BASES[basis as PayBasis].entries(typed);
  return [choice, FREQUENCY, ...pay.map((entry) => (isFirstJob ? entry : { ...entry, initial: undefined }))];
}

/** The pay after a raise, counted as the job's own pay is. A salary that was already typed stays a salary. */
export function newPayEntry({ payType }: Typed, change: Typed): Entry {
  const entry = { kind: 'dollars', input: 'grossPerPeriod' } as const;
  if (!change.annualSalary && payType === 'hourly')
    return { ...entry, key: 'wage', label: 'New wage', unit: '$ an hour' };
  if (!change.annualSalary && payType === 'check')
    return { ...entry, key: 'gross', label: 'New gross pay', unit: '$ a check' };
  return { ...entry, key: 'annualSalary', input: 'annualSalary', label: 'New salary', unit: '$ a year' };
}
