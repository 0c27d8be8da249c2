// How the forms on an employer's file may differ: the Form W-4, the states' certificates and the home address.

import type { Note } from '../../../notes/note.ts';
import {
  certificateEntry,
  homeStateWithholding,
  noCertificate,
  otherFilingStatus,
  otherHomeState,
  w4Allowances,
  w4Blank,
  w4Deductions,
  w4Dependents,
  w4Exemption,
  w4ExtraWithholding,
  w4OtherIncome,
  w4SecondJobBox,
} from '../../../notes/stub-causes.ts';
import { FILING_STATUSES } from '../../model/job.ts';
import { INCOME_TAXES } from '../../model/tax-lines.ts';
import type { W4 } from '../../paycheck/federal/w4.ts';
import type { ReportedWithholding } from '../../paycheck/pay-stub.ts';
import { fieldsOf } from '../../paycheck/state/certificate.ts';
import { fieldNamed } from '../../paycheck/state/entries.ts';
import { namesHome } from '../../places/names.ts';
import { covers } from '../../places/nonresidents.ts';
import { findState } from '../../places/states.ts';
import type { Entry, Field } from '../../tables/schemas/state-certificate.ts';
import type { ComparedStub } from './compare.ts';
import {
  type AmountHypothesis,
  type FixedHypothesis,
  fixed,
  type Hypothesis,
  type InputChange,
  MOST_DOLLARS,
  PER_CHECK_STEPS,
} from './hypothesis.ts';

const USUAL_ALLOWANCES = [0, 1, 2, 3, 4, 5, 6];
const MOST_ALLOWANCES = 20;

/** Below every other entry's, since an exemption is the plainest reason for no tax at all. */
const EXEMPT_COST = 0.9;

/** A state that exempts the residents of more states than this gives no clue to the worker's home. */
const MOST_HOMES = 10;

export function w4Hypotheses({ input }: ComparedStub): Hypothesis[] {
  const { w4 = {}, filingStatus } = input;
  const onW4 = (note: Note, cost: number, change: InputChange): FixedHypothesis =>
    fixed(note, cost, INCOME_TAXES, change);
  const withEntries = (entries: W4): InputChange => ({ w4: { ...w4, ...entries } });
  const amountIn = (
    entry: 'extraWithholding' | 'dependentCredits' | 'otherIncome' | 'deductions',
    cause: (params: { amount: number }) => Note,
    terms: Pick<AmountHypothesis, 'cost' | 'steps' | 'mayFit'>,
  ): AmountHypothesis => ({
    ...terms,
    affects: INCOME_TAXES,
    now: w4[entry] ?? 0,
    probe: (w4[entry] ?? 0) + 2 * terms.steps[0],
    max: MOST_DOLLARS,
    note: (amount) => cause({ amount }),
    change: (amount) => withEntries({ [entry]: amount }),
  });
  const yearly = { steps: [1000, 100], mayFit: false } as const;
  const isOldForm = w4.allowances !== undefined;
  const hasSteps = Boolean(w4.multipleJobs || w4.dependentCredits || w4.otherIncome || w4.deductions);

  const onAnyForm = [
    ...FILING_STATUSES.filter((status) => status !== filingStatus).map((status) =>
      onW4(otherFilingStatus({ onFile: status, given: filingStatus }), 1, { filingStatus: status }),
    ),
    onW4(w4Exemption({ isClaimed: !w4.exempt }), EXEMPT_COST, withEntries({ exempt: !w4.exempt })),
    amountIn('extraWithholding', w4ExtraWithholding, { cost: 1.5, steps: PER_CHECK_STEPS, mayFit: true }),
  ];
  const onNewForm = [
    onW4(w4SecondJobBox({ isChecked: !w4.multipleJobs }), 1, withEntries({ multipleJobs: !w4.multipleJobs })),
    amountIn('dependentCredits', w4Dependents, { cost: 1.4, steps: [100, 50, 1, 0.01], mayFit: true }),
    amountIn('otherIncome', w4OtherIncome, { cost: 2.5, ...yearly }),
    amountIn('deductions', w4Deductions, { cost: 2.5, ...yearly }),
  ];
  const onOldForm = USUAL_ALLOWANCES.filter((count) => count !== w4.allowances).map((count) =>
    onW4(w4Allowances({ count }), isOldForm ? 1 : 2, withEntries({ allowances: count })),
  );
  const blank = onW4(w4Blank(), 2, { w4: {} });
  if (isOldForm) return [...onAnyForm, ...onOldForm, blank];
  return [...onAnyForm, ...onNewForm, ...(hasSteps ? [blank] : onOldForm)];
}

function certificateHypotheses(
  { tables, input }: ComparedStub,
  { slug, name: state, certificate: understood }: ReportedWithholding,
  holder: 'stateCertificate' | 'homeStateCertificate',
): Hypothesis[] {
  const form = findState(tables, slug).withholding?.certificate;
  if (!form) return [];
  const fields = fieldsOf(form);
  const given = Object.keys(input[holder] ?? {});

  const hypothesesOf = (field: Field): Hypothesis[] => {
    const now = understood[field.name];
    const kind = { affects: ['state', 'local'] } as const;
    // Under the name that the caller used, or else the plain one.
    const isOwn = (key: string): boolean => fieldNamed(fields, key) === field;
    const key = [...given, 'allowances'].find(isOwn) ?? field.name;
    const change = (entry: Entry): InputChange => ({ [holder]: { ...input[holder], [key]: entry } });
    const cause = (entry: Entry, isDollars = false): Note =>
      certificateEntry({ state, form: form.name, path: `${holder}.${key}`, entry, isDollars });
    const entered = (entry: Entry, cost: number): FixedHypothesis =>
      fixed(cause(entry), cost, kind.affects, change(entry));

    if (field.name === 'filed') {
      const notFiled = fixed(noCertificate({ state }), 1.5, kind.affects, { [holder]: { filed: false } });
      return [now === false ? entered(true, 1.5) : notFiled];
    }
    if (field.type === 'choice')
      return field.choices.flatMap(({ value }) => (value === now ? [] : entered(value, 1.2)));
    if (field.type === 'flag') return [entered(!now, field.name === 'exempt' ? EXEMPT_COST : 1.1)];
    const amount = Number(now ?? 0);
    const anAmount = { ...kind, now: amount, change };
    if (field.type === 'allowances' || field.type === 'count') {
      const max = field.most ?? MOST_ALLOWANCES;
      const probe = amount < max ? Math.min(amount + 2, max) : 0;
      return [{ ...anAmount, cost: 1.1, probe, max, steps: [1], mayFit: true, note: (count) => cause(count) }];
    }
    const inDollars = { ...anAmount, max: MOST_DOLLARS, note: (dollars: number) => cause(dollars, true) };
    return field.name === 'extraWithholding'
      ? [{ ...inDollars, cost: 1.5, probe: amount + 10, steps: PER_CHECK_STEPS, mayFit: true }]
      : [{ ...inDollars, cost: 2.5, probe: amount + 1000, steps: [100, 10, 1], mayFit: true }];
  };
  return fields.flatMap(hypothesesOf);
}

function residenceHypotheses({ tables, input, stub }: ComparedStub): FixedHypothesis[] {
  const work = findState(tables, input.stateSlug);
  const home = findState(tables, input.homeStateSlug ?? input.stateSlug);
  const onFile = (note: Note, cost: number, change: InputChange): FixedHypothesis =>
    fixed(note, cost, ['state', 'local'], change);
  // A town that was given lies in the home state, and cannot be looked for in another.
  const mayMove = !namesHome({ stateSlug: input.stateSlug, locality: input.locality });
  if (home.slug !== work.slug) {
    const withholds = [stub.stateWithholding, stub.homeStateWithholding].some((each) => each?.slug === home.slug);
    return [
      onFile(homeStateWithholding({ state: home.name, isWithheld: !withholds }), 1, { withholdHomeState: !withholds }),
      ...(mayMove ? [onFile(otherHomeState({ state: work.name }), 1.5, { homeStateSlug: work.slug })] : []),
    ];
  }
  const { reciprocity } = work;
  const homes = Object.values(tables.states).filter((state) => reciprocity && covers(reciprocity.residentsOf, state));
  return (!mayMove || homes.length > MOST_HOMES ? [] : homes).map(({ name, slug }) =>
    onFile(otherHomeState({ state: name }), 2, { homeStateSlug: slug }),
  );
}

export function stateHypotheses(compared: ComparedStub): Hypothesis[] {
  const { stateWithholding: first, homeStateWithholding: second, state } = compared.stub;
  // A home state that withholds alone takes its own certificate, if one is given.
  const isHomeAlone = first.slug !== state.slug && !second && compared.input.homeStateCertificate;
  return [
    ...certificateHypotheses(compared, first, isHomeAlone ? 'homeStateCertificate' : 'stateCertificate'),
    ...(second ? certificateHypotheses(compared, second, 'homeStateCertificate') : []),
    ...residenceHypotheses(compared),
  ];
}
