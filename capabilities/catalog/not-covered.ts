// What people ask of a paycheck calculator that no capability answers.

/** For the server's instructions, and for a search that finds nothing. */
export const LIMITS =
  "Not covered: territories and other countries, foreign income, tax treaties other than India's for students, combat pay, premium tax credits, the tax on a child's investment income, energy and business credits, sales, property and corporate taxes, cost of living, and filing a return; say so rather than use the nearest tool.";

const ABROAD = [
  'canad(a|ian)|ontario(?!,? (ca|california|oregon|ohio)\\b)|quebec|toronto|(?<!new )mexico|brazil',
  'uk|united kingdom|(?<!new )england|scotland|ireland|(?<!new )london|europe',
  'germany|france|spain|italy|netherlands|switzerland|sweden|poland|portugal',
  'india(?!.*(student|treaty))(?<!(student|treaty).*)|china|japan|singapore|philippines|dubai|australia|new zealand',
].join('|');

/** Each is narrow, since a question about pay may mention a worker who comes from abroad, or a tax that can be deducted. */
const SUBJECTS: Readonly<Record<string, RegExp>> = {
  territories: /puerto rico|\bguam|virgin islands|american samoa|mariana/,
  'other countries or foreign income': new RegExp(
    `(?<!from )\\b(${ABROAD}|abroad|overseas)\\b|\\bexpat|foreign (tax|income|earned)`,
  ),
  "tax treaties other than India's for students": /^(?!.*\bindian?\b).*\btreat(y|ies)\b/,
  'combat pay': /\bcombat\b|hostile fire|imminent danger/,
  'premium tax credits': /premium (tax )?credit|\b(aca|obamacare|marketplace)\b.*(subsid|credit)|\b(8962|1095-?a)\b/,
  "the tax on a child's investment income":
    /kiddie|\b8615\b|(child|kid|son|daughter)(ren)?'?s?'? (investment|unearned|dividend|capital gain)/,
  'energy and business credits': /(energy|solar|\bev|vehicle|research|opportunity zone) (tax )?credit/,
  'the size of a benefit or of a required distribution':
    /\brmd\b|required minimum|medicare premium|\birmaa\b|how much (social security|unemployment|disability)( benefits?)? (will|can|do|would) (i|we) (get|receive)/,
  'the gain on selling a home': /s(ell|old|elling) (my |our |a )?(house|home)\b|home sale/,
  'taxes that are not on income':
    /^(?!.*(deduct|itemiz|schedule a)).*(sales|property) tax|((?<!real )estate|inheritance|gift|corporate|excise|franchise) tax|\bvat\b/,
  // Three states take a charge for it from the worker's pay, and that is covered.
  "workers' compensation insurance": /^(?!.*\b(washington|wa|oregon|new mexico)\b).*worker'?s'? comp/,
  'the cost of living': /cost of living(?! (raise|increase|adjustment))/,
  'filing a return':
    /\be-?file\b|\bamend.* return|(file|prepare) (my|our|a) (tax|return)(?!.*\b(jointly|separately|single|head of household)\b)/,
};

/** Those of the subjects that a question touches. */
export function subjectsNotCovered(query: string): string[] {
  const words = query.toLowerCase();
  return Object.keys(SUBJECTS).filter((subject) => SUBJECTS[subject]?.test(words));
}
