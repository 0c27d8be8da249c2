// A reconciliation as the workbook that a controller keeps.
import { BOX_12_CODES, type W2Row } from '../../engine/model/form-w2.ts';
import { dollars, money, sum } from '../../engine/model/money.ts';
import { type Controls, FLAGS } from '../controls.ts';
import { type ReportCell, type ReportSheet, reportBytes } from '../files/workbook-writer.ts';
import type { Form941 } from '../forms/form-941.ts';
import type { Form940 } from '../forms/unemployment.ts';
import { lineName } from './line-names.ts';
import type { Reconciliation } from './reconciliation.ts';
import { dollarsOff, provenanceLines, tieOutLines, unreadLines, verdictOf, workerName } from './summary.ts';

/** A workbook is built in memory. The summary's totals count every difference all the same. */
const MOST_LISTED = 50_000;

const MOST_WORKERS_IN_A_CELL = 50;

const BOXES = {
  box1: '1 Wages',
  box2: '2 Federal tax',
  box3: '3 Social Security wages',
  box4: '4 Social Security tax',
  box5: '5 Medicare wages',
  box6: '6 Medicare tax',
  box7: '7 Social Security tips',
  box10: '10 Dependent care',
} as const;

const LINES_OF_941: readonly (readonly [string, (form: Form941) => number])[] = [
  ['2 Wages, tips and other compensation', (form) => form.line2],
  ['3 Federal income tax withheld', (form) => form.line3],
  ['5a Social Security wages', (form) => form.line5a.wages],
  ['5a Tax', (form) => form.line5a.tax],
  ['5b Social Security tips', (form) => form.line5b.wages],
  ['5b Tax', (form) => form.line5b.tax],
  ['5c Medicare wages and tips', (form) => form.line5c.wages],
  ['5c Tax', (form) => form.line5c.tax],
  ['5d Wages subject to additional Medicare tax', (form) => form.line5d.wages],
  ['5d Tax', (form) => form.line5d.tax],
  ['5e Social Security and Medicare taxes', (form) => form.line5e],
  ['6 Total taxes before adjustments', (form) => form.line6],
  ['7 Fractions of cents', (form) => form.line7],
  ['8 Sick pay', (form) => form.line8],
  ['9 Tips and group-term life', (form) => form.line9],
  ['10 Total taxes after adjustments', (form) => form.line10],
  ['11 Research credit', (form) => form.line11],
  ['12 Total taxes after credits', (form) => form.line12],
];

const LINES_OF_940 = {
  line3: '3 Total payments',
  line4: '4 Payments exempt from FUTA',
  line5: '5 Payments above the wage base',
  line6: '6 Subtotal',
  line7: '7 Taxable FUTA wages',
  line8: '8 FUTA tax before adjustments',
  line11: '11 Credit reduction',
  line12: '12 Total FUTA tax',
  line16a: '16a First quarter',
  line16b: '16b Second quarter',
  line16c: '16c Third quarter',
  line16d: '16d Fourth quarter',
  line17: '17 Total liability',
} as const satisfies Partial<Record<keyof Form940, string>>;

const heading = (...texts: string[]): ReportCell[] => texts.map((text) => ({ heading: text }));
const whole = (count: number): ReportCell => ({ whole: count });
const day = (date: string): Date => new Date(date);

function listed(rows: readonly ReportCell[][]): ReportCell[][] {
  const others = rows.length - MOST_LISTED;
  return [
    ...rows.slice(0, MOST_LISTED),
    ...(others > 0 ? [[`And ${others} more, which us-paycheck reconcile --json lists.`]] : []),
  ];
}

function summarySheet(result: Reconciliation, controls: Controls): ReportSheet {
  const { causes, warnings, assumptions, counts } = result;
  const section = (title: string, lines: readonly string[]): ReportCell[][] =>
    lines.length > 0 ? [[], heading(title), ...listed(lines.map((line) => [{ paragraph: line }]))] : [];
  const causeRows = causes.map((cause) => [
    { paragraph: cause.cause },
    { paragraph: dollarsOff(cause) },
    whole(cause.checks),
    day(cause.from),
    day(cause.to),
    {
      paragraph:
        cause.workers.slice(0, MOST_WORKERS_IN_A_CELL).map(workerName).join('; ') +
        (cause.workers.length > MOST_WORKERS_IN_A_CELL ? ' and others' : ''),
    },
  ]);
  return {
    name: 'Summary',
    widths: [100, 45, 8, 12, 12, 45],
    rows: [
      heading(verdictOf(result)),
      ...tieOutLines(result).map((line) => [{ paragraph: line }]),
      ...(counts.voided > 0 ? [[`Voided checks left out: ${counts.voided}`]] : []),
      ...(causes.length > 0
        ? [[], heading('Cause', 'In all', 'Checks', 'From', 'To', 'Workers'), ...listed(causeRows)]
        : []),
      ...section('Columns not understood', unreadLines(result, controls)),
      ...section(
        'Warnings',
        warnings.map(({ message }) => message),
      ),
      ...section(
        'Assumptions',
        assumptions.map(({ message }) => message),
      ),
      ...section('Figured with', provenanceLines(result)),
    ],
  };
}

function differencesSheet({ differences, refused }: Reconciliation): ReportSheet {
  const rows = differences.map(({ employee, name = '', payDate, row, line, printed, expected, cause }) => [
    ...[employee, name, day(payDate), whole(row), lineName(line)],
    ...[printed, expected, dollars(money(printed).minus(expected)), cause],
  ]);
  const unread = refused.map(({ employee = '', name = '', row, message }) => [
    employee,
    name,
    null,
    whole(row),
    'Row not read',
    null,
    null,
    null,
    message,
  ]);
  return {
    name: 'Differences',
    widths: [18, 22, 12, 8, 28, 14, 14, 14, 120],
    rows: [
      heading('Employee', 'Name', 'Pay date', 'Row', 'Line', 'Printed', 'Expected', 'Difference', 'Cause'),
      ...listed([...unread, ...rows]),
    ],
  };
}

function w2Sheet({ w2, w3 }: Reconciliation): ReportSheet {
  const boxes = Object.keys(BOXES) as (keyof typeof BOXES)[];
  const codes = BOX_12_CODES.filter((code) => w2.some(({ box12 }) => code in box12));
  const places = (rows: readonly W2Row[]): ReportCell[] => [
    rows.map(({ name }) => name).join('; '),
    ...(['wages', 'tax'] as const).map((part) => (rows.length > 0 ? dollars(sum(rows.map((row) => row[part]))) : null)),
  ];
  const rows = w3.flatMap((total) => {
    const forms = w2.filter(({ year }) => year === total.year);
    return [
      ...forms.map((form) => [
        ...[form.employee, form.name ?? '', whole(form.year), ...boxes.map((box) => form[box])],
        ...[...codes.map((code) => form.box12[code] ?? null), form.box13 ? 'Yes' : ''],
        ...[...places(form.states), ...places(form.locals)],
      ]),
      [
        ...[...heading('Form W-3', ''), whole(total.year), ...boxes.map((box) => total[box])],
        ...codes.map((code) => dollars(sum(forms.map(({ box12 }) => box12[code] ?? 0)))),
        ...['', '', total.box16, total.box17, '', total.box18, total.box19],
      ],
    ];
  });
  const headings = [
    ...[
      'Employee',
      'Name',
      'Year',
      ...Object.values(BOXES),
      ...codes.map((code) => `12 ${code}`),
      '13 Retirement plan',
    ],
    ...['15 State', '16 State wages', '17 State tax', '20 Locality', '18 Local wages', '19 Local tax'],
  ];
  return {
    name: 'W-2',
    widths: headings.map((text) => Math.max(text.length + 2, 16)),
    rows: [heading(...headings), ...rows],
  };
}

/** A worker may have several states and localities, which the W-2 sheet adds up. */
function placesSheet({ w2 }: Reconciliation): ReportSheet {
  const rows = w2.flatMap(({ employee, name = '', year, states, locals }) =>
    [
      ...states.map((row) => ({ ...row, boxes: '15 to 17' })),
      ...locals.map((row) => ({ ...row, boxes: '18 to 20' })),
    ].map((row) => [employee, name, whole(year), row.boxes, row.name, row.wages, row.tax]),
  );
  return {
    name: 'W-2 state and local',
    widths: [18, 22, 8, 10, 28, 16, 16],
    rows: [heading('Employee', 'Name', 'Year', 'Boxes', 'Place', 'Wages', 'Tax'), ...rows],
  };
}

function form941Sheets({ form941 }: Reconciliation): ReportSheet[] {
  const quarters = form941.map(({ year, quarter }) => `${year} Q${quarter}`);
  const lines = LINES_OF_941.map(([name, amountOn]) => [name, ...form941.map(amountOn)]);
  const days = form941.flatMap(({ liability, line12 }, index) => [
    ...liability.map(({ payDate, amount }) => [quarters[index] ?? '', day(payDate), amount]),
    [quarters[index] ?? '', ...heading('Line 12'), line12],
  ]);
  return [
    {
      name: 'Form 941',
      widths: [45, ...quarters.map(() => 16)],
      rows: [heading('Line', ...quarters), ['1 Workers', ...form941.map(({ line1 }) => whole(line1))], ...lines],
    },
    { name: '941 liability', widths: [12, 12, 16], rows: [heading('Quarter', 'Pay date', 'Liability'), ...days] },
  ];
}

function unemploymentSheets({ form940, stateUnemployment }: Reconciliation): ReportSheet[] {
  const lines = Object.entries(LINES_OF_940).map(([line, name]) => [
    name,
    ...form940.map((form) => form[line as keyof typeof LINES_OF_940]),
  ]);
  const reductions = form940.flatMap(({ creditReductions }, index) =>
    creditReductions.map(({ state, wages }) => [
      `Schedule A: FUTA wages in ${state}`,
      ...form940.map((_, at) => (at === index ? wages : null)),
    ]),
  );
  const wages = stateUnemployment.map(({ state, year, quarter, total, excess, taxable }) => [
    state,
    `${year} Q${quarter}`,
    total,
    excess,
    taxable,
  ]);
  return [
    {
      name: 'Form 940',
      widths: [40, ...form940.map(() => 24)],
      rows: [
        heading('Line', ...form940.map(({ year }) => String(year))),
        ['1 States', ...form940.map(({ states }) => states.join(', '))],
        ...lines,
        ...reductions,
      ],
    },
    {
      name: 'State unemployment',
      widths: [8, 12, 16, 16, 16],
      rows: [heading('State', 'Quarter', 'Total wages', 'Excess wages', 'Taxable wages'), ...wages],
    },
  ];
}

function tieOutSheet({ tieOut }: Reconciliation): ReportSheet {
  const rows = tieOut.map(({ year, item, w3, form941, difference }) => [
    whole(year),
    item,
    w3,
    form941,
    difference,
    difference === 0 ? 'Yes' : 'No',
  ]);
  return {
    name: 'Tie-out',
    widths: [8, 68, 16, 16, 14, 8],
    rows: [heading('Year', 'Amount', 'Form W-3', 'Forms 941', 'Difference', 'Agree'), ...rows],
  };
}

function columnsSheet({ columns, employeeColumns }: Reconciliation): ReportSheet {
  const rowsOf = (file: string, uses: Reconciliation['columns']): ReportCell[][] =>
    uses.map(({ heading: text, input = 'not used', note = '' }) => [file, text, input, note]);
  return {
    name: 'Columns',
    widths: [12, 50, 32, 40],
    rows: [
      heading('File', 'Heading', 'Read as', 'Note'),
      ...rowsOf('Register', columns),
      ...rowsOf('Employees', employeeColumns),
    ],
  };
}

/** The bytes of an `.xlsx` file. */
export function workbookOf(result: Reconciliation, controls = FLAGS): Promise<Uint8Array> {
  return reportBytes([
    ...[summarySheet(result, controls), differencesSheet(result), w2Sheet(result), placesSheet(result)],
    ...[...form941Sheets(result), ...unemploymentSheets(result), tieOutSheet(result), columnsSheet(result)],
  ]);
}
