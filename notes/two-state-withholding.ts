// Withholding for someone who lives in one state and works in another.
import { exemptIf } from './exemptions.ts';
import { note, sentences } from './note.ts';

interface States {
  work: string;
  home: string;
}

export const homeStateWithheld = note('HOME_STATE_WITHHELD', ({ home }: { home: string }, terms) =>
  sentences(
    `${terms.name('withholdHomeState')} is ignored under a reciprocity agreement, so ${home}'s tax is withheld.`,
    exemptIf(`If the employer withholds nothing for ${home}`, ['state-income-tax'], terms),
  ),
);

export const thirdStateLeftOut = note(
  'THIRD_STATE_LEFT_OUT',
  ({ work }: { work: string }) => `${work}, where the work is done, may require withholding too. That is left out.`,
);

interface Reciprocity extends States {
  form: string | undefined;
  homeTaxesWages: boolean;
  /** In the tables' words. */
  conditions: readonly string[];
}

export const reciprocityApplied = note(
  'RECIPROCITY_APPLIED',
  ({ work, home, form, homeTaxesWages, conditions }: Reciprocity) =>
    sentences(
      `The employer has ${form ? `Form ${form}` : `${work}'s exemption certificate`} on file, so under reciprocity ${work} withholds no income tax from this resident of ${home}.`,
      homeTaxesWages ? `The state tax shown is ${home}'s.` : `${home} does not tax wages.`,
      ...conditions,
    ),
);

interface Commute extends States {
  workTaxesWages: boolean;
}

function ofWorkState({ work, home, workTaxesWages }: Commute): string {
  return workTaxesWages
    ? `${work} has no reciprocity agreement with ${home}, so it withholds as if all the work were done there.`
    : `${work} does not tax wages.`;
}

export const homeTaxesNoWages = note(
  'NO_RECIPROCITY',
  (commute: Commute) => `${ofWorkState(commute)} ${commute.home} does not tax wages.`,
);

const HOME_WITHHOLDS = {
  excess: "withholds its tax minus the work state's tax",
  'not-required': "withholds its tax minus the work state's tax",
  'none-if-withheld': 'withholds nothing more; any difference is due with its return',
  full: 'withholds its full tax too; its return refunds what was paid twice',
} as const;

interface Withheld extends Commute {
  rule: keyof typeof HOME_WITHHOLDS;
  /** The caller asked for it, so needs no advice on turning it off. */
  asked: boolean;
  proviso: string | undefined;
}

export const homeTaxWithheld = note('NO_RECIPROCITY', (commute: Withheld, { name, value }) =>
  sentences(
    ofWorkState(commute),
    `${commute.home} taxes its residents wherever they work, and ${commute.workTaxesWages ? HOME_WITHHOLDS[commute.rule] : 'its tax is withheld here'}.`,
    !commute.asked &&
      `An employer with no business in ${commute.home} need not withhold its tax; if this one does not, set ${name('withholdHomeState')} to ${value('withholdHomeState', false)}.`,
    commute.proviso,
  ),
);

export const homeTaxNotWithheld = note('NO_RECIPROCITY', (commute: Commute & { canAsk: boolean }, { name, value }) =>
  sentences(
    ofWorkState(commute),
    `${commute.home} taxes its residents wherever they work, and that tax is not withheld.`,
    commute.workTaxesWages
      ? `Whatever is left after its credit for ${commute.work}'s tax is due with the return.`
      : 'It is due with the return.',
    commute.canAsk &&
      `If the employer has agreed to withhold it, set ${name('withholdHomeState')} to ${value('withholdHomeState', true)}.`,
  ),
);
