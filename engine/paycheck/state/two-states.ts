// Which states' income tax a check withholds, for someone who may live in one and work in another.

import {
  homeStateWithheld,
  homeTaxesNoWages,
  homeTaxNotWithheld,
  homeTaxWithheld,
  reciprocityApplied,
  thirdStateLeftOut,
} from '../../../notes/two-state-withholding.ts';
import { excess, min, roundToCent, ZERO } from '../../model/money.ts';
import { HOME_STATE_INCOME_TAX, STATE_INCOME_TAX, type TaxLine, taxTotal } from '../../model/tax-lines.ts';
import { Worksheet } from '../../model/worksheet.ts';
import { convenienceState, covers } from '../../places/nonresidents.ts';
import { findState, type State } from '../../places/states.ts';
import type { Tables } from '../../tables/load.ts';
import type { UndatedInput } from '../input.ts';
import type { StateCheck, StateWithholding } from './check.ts';
import { stateWithholding } from './state-withholding.ts';

export interface StateTax {
  state: State;
  result: StateWithholding;
}

/** The state that withholds first, and the home state if it withholds as well. */
export type StateTaxes = readonly [StateTax] | readonly [StateTax, home: StateTax];

interface Commute {
  input: UndatedInput;
  workState: State;
  homeState: State;
}

/** Contributions and local taxes do not follow these states: they stay with the places of work and home. */
export function stateTaxesOnCheck(tables: Tables, commute: Commute, check: StateCheck, sheet: Worksheet): StateTaxes {
  const { input, homeState: home } = commute;
  const withhold = (state: State, certificateInput?: 'homeStateCertificate', isFirst = true): StateTax => {
    const stated = isFirst ? input.withheldPerCheck?.state : undefined;
    const certificate = input[certificateInput ?? 'stateCertificate'];
    return {
      state,
      result: stateWithholding(state, { ...check, certificate, certificateInput, stated }, sheet),
    };
  };
  // A home state that withholds alone takes either certificate.
  const withholdForHomeAlone = (): StateTax => withhold(home, input.homeStateCertificate && 'homeStateCertificate');
  const source = sourceState(tables, commute, sheet);
  if (source.slug === home.slug || hasReciprocity(source, home, sheet)) {
    if (input.withholdHomeState === false && source !== home && home.withholding) {
      sheet.warn(homeStateWithheld({ home: home.name }));
    }
    return [withholdForHomeAlone()];
  }

  // Nobody files a certificate with an employer who does not withhold for that state.
  const asked = input.withholdHomeState ?? (input.homeStateCertificate && true);
  const withholdsForHome = decideForHome(source, home, asked, sheet);
  if (!withholdsForHome) return [withhold(source)];
  if (!source.withholding) return [withholdForHomeAlone()];
  const first = withhold(source);
  const second = withhold(home, 'homeStateCertificate', false);
  // The home state gives way only to tax that is really withheld.
  return [first, input.exemptFrom?.includes(STATE_INCOME_TAX) ? second : afterOffset(second, first, sheet)];
}

/** The state whose wages these are: that of the work, unless the employer's state claims a remote worker's days. */
function sourceState(tables: Tables, { input, workState, homeState }: Commute, sheet: Worksheet): State {
  if (!input.employerStateSlug) return workState;
  const employer = findState(tables, input.employerStateSlug, 'employerStateSlug');
  if (employer === workState) return workState;

  sheet.section(`${employer.name} income tax`);
  const claims = convenienceState(workState, homeState, employer, sheet);
  if (claims && workState !== homeState && workState.withholding) {
    sheet.warn(thirdStateLeftOut({ work: workState.name }));
  }
  return claims ?? workState;
}

/** The same for a job, with no notes. It is the state whose certificate the job's `stateCertificate` is. */
export function sourceStateOf(tables: Tables, input: UndatedInput): State {
  const workState = findState(tables, input.stateSlug);
  const homeState = findState(tables, input.homeStateSlug ?? input.stateSlug, 'homeStateSlug');
  return sourceState(tables, { input, workState, homeState }, new Worksheet());
}

function hasReciprocity(work: State, home: State, sheet: Worksheet): boolean {
  const { reciprocity } = work;
  if (!reciprocity || !covers(reciprocity.residentsOf, home)) return false;

  sheet.section(`${work.name} income tax`);
  const { form, conditions = [] } = sheet.use(reciprocity);
  sheet.assume(
    reciprocityApplied({
      work: work.name,
      home: home.name,
      form,
      homeTaxesWages: Boolean(home.withholding),
      conditions: conditions
        .filter(({ residentsOf }) => residentsOf?.includes(home.slug) ?? true)
        .map(({ text }) => text),
    }),
  );
  return true;
}

/** Whether the home state's formula is run, with the warning that says why. */
function decideForHome(work: State, home: State, asked: boolean | undefined, sheet: Worksheet): boolean {
  if (!work.withholding && !home.withholding) return false;
  const terms = home.residentWithholding;
  const withholds = terms !== undefined && (asked ?? terms.rule !== 'not-required');

  const commute = { work: work.name, home: home.name, workTaxesWages: Boolean(work.withholding) };
  if (!home.withholding) sheet.warn(homeTaxesNoWages(commute));
  else if (withholds) {
    sheet.section(`${home.name} income tax`);
    const { rule, proviso } = sheet.use(terms);
    sheet.warn(homeTaxWithheld({ ...commute, rule, proviso, asked: asked === true }));
  } else sheet.warn(homeTaxNotWithheld({ ...commute, canAsk: terms !== undefined && asked === undefined }));
  return withholds;
}

/** The home state's tax by its rule. What its certificate adds or takes off stays. */
export function afterOffset({ state, result }: StateTax, work: StateTax, sheet: Worksheet): StateTax {
  const { rule, noneIfWorkIn } = state.residentWithholding ?? {};
  const waived = rule === 'none-if-withheld' || noneIfWorkIn?.includes(work.state.slug);
  if (rule === 'full' && !waived) return { state, result };

  const offset = waived ? result.formulaTax : min(work.result.formulaTax, result.formulaTax);
  sheet.less(`Offset for ${work.state.name} withholding`, offset, state.residentWithholding);
  const tax = excess(result.tax, offset);
  return { state, result: { ...result, formulaTax: result.formulaTax.minus(offset), tax } };
}

/** The line of a home state that withholds second. `local` are the check's local taxes. */
export function homeStateLines([, home]: StateTaxes, local: readonly TaxLine[], sheet: Worksheet): TaxLine[] {
  if (!home) return [];
  const { state, result } = home;
  const elsewhere = local.filter(({ jurisdiction }) => jurisdiction !== state.slug);
  const offset = state.residentWithholding?.lessLocalTax ? min(taxTotal(elsewhere), result.formulaTax) : ZERO;
  if (offset.gt(0)) {
    sheet.section(`${state.name} income tax`);
    sheet.less('Offset for local tax in the state of work', offset, state.residentWithholding);
  }
  const line = {
    name: `${state.name} income tax`,
    category: 'state',
    jurisdiction: state.slug,
    payer: 'employee',
  } as const;
  return [
    {
      id: HOME_STATE_INCOME_TAX,
      ...line,
      wageBase: result.wageBase,
      amount: roundToCent(excess(result.tax, offset)),
    },
  ];
}
