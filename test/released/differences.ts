// What a program written against a recorded answer would notice in today's. Fields may be added and wording may change.

/** These follow the engine's version or the other releases on offer, so only their type is promised. */
const MOVES_WITH_TIME = /^engineVersion$|^result\.releases\[.*\]\.(default|latest)$/;

/** Routine provenance is one warning, so any of these codes stands for the others. */
const PROVENANCE_CODES = ['PROJECTED_FIGURES', 'CARRIED_FORWARD_FIGURES'];

/** Defaults that are usually right were once warnings. Each must still be given, now among the assumptions. */
const NOW_ASSUMED = [
  'STATE_CERTIFICATE_ASSUMED',
  'RECIPROCITY_APPLIED',
  'MONTHLY_FEE_SPREAD',
  'PRINTED_TABLE_RATE',
  'HIGHER_LOCAL_TAX_ONLY',
];

/** Assumptions that are left out where they cannot move the answer. test/notes/relevance.test.ts says where that is. */
const ONLY_WHERE_IT_MATTERS = ['FIRST_CHECK', 'LIVES_IN_WORK_STATE', 'TIPS_QUALIFY'];

/** The lists that may grow, and the field that tells their items apart. All others go by position. */
const LIST_KEYS = {
  lines: ({ id, field }) => id ?? field,
  warnings: ({ code }) => (PROVENANCE_CODES.includes(code) ? 'provenance' : code),
  assumptions: ({ code }) => code,
  fields: ({ field, name }) => field ?? name,
  releases: ({ version }) => version,
};

const isObject = (value) => typeof value === 'object' && value !== null;
const isWording = (value) => typeof value === 'string' && value.includes(' ');
const isStep = ({ section, name, amount }) => [section, name].every(Boolean) && typeof amount === 'number';
const brief = (value) => (isObject(value) ? 'present' : (value ?? (value === null ? null : 'absent')));

function* listDifferences(old, now, path, name) {
  const keyOf = LIST_KEYS[name];
  if (!keyOf && old.length !== now.length) yield { path: `${path}.length`, old: old.length, now: now.length };
  for (const [index, item] of old.entries()) {
    const key = keyOf ? keyOf(item) : index;
    // Two states' lines may have one id. Answers before 0.3.0 name no jurisdiction.
    const isSame = (each) => keyOf(each) === key && (!item.jurisdiction || each.jurisdiction === item.jurisdiction);
    const counterpart = keyOf ? now.find(isSame) : now[index];
    if (name === 'assumptions' && ONLY_WHERE_IT_MATTERS.includes(key)) continue;
    if (name !== 'warnings' || !counterpart) yield* differencesAt(item, counterpart, `${path}[${key}]`);
  }
}

function* differencesAt(old, now, path, name) {
  if (old === now) return;
  if (!isObject(old) || !isObject(now) || Array.isArray(old) !== Array.isArray(now)) {
    const mayChange = typeof old === typeof now && (isWording(old) || MOVES_WITH_TIME.test(path));
    if (!mayChange) yield { path, old: brief(old), now: brief(now) };
  } else if (name === 'steps') {
    // An explanation is wording too, so it need only keep its form.
    if (now.length === 0 || !now.every(isStep)) yield { path, old: 'steps', now: 'malformed' };
  } else if (Array.isArray(old)) {
    yield* listDifferences(old, now, path, name);
  } else {
    const moved = Array.isArray(now.assumptions) && now.assumptions.filter(({ code }) => NOW_ASSUMED.includes(code));
    const current = moved && now.warnings ? { ...now, warnings: [...now.warnings, ...moved] } : now;
    for (const key of Object.keys(old))
      yield* differencesAt(old[key], current[key], path ? `${path}.${key}` : key, key);
  }
}

/** As `{path, old, now}`, in the recorded answer's order. */
export function differences(old, now) {
  if (now.error && !old.error) return [{ path: 'error', old: 'absent', now: now.error.code }];
  return [...differencesAt(old, now, '')];
}
