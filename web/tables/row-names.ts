// A release's figures leave out its words, so the entries of a state's withholding form would have only numbers.
import type { CitedGroup } from '../../engine/places/jurisdictions.ts';
import { editionsByPath } from '../../engine/tables/groups.ts';

export interface NamedGroup extends CitedGroup {
  /** By the path of a row, such as `fields[0]`. */
  rowNames?: Readonly<Record<string, string>>;
}

/** `stored` is the jurisdiction's part of the release that `groups` were listed from. */
export function withRowNames(groups: readonly CitedGroup[], stored: unknown): NamedGroup[] {
  const editions = editionsByPath(stored);
  return groups.map((group) => {
    const edition = editions.get(group.path)?.find(({ evidence }) => evidence.from === group.from);
    const { fields = [] } = (edition ?? {}) as { fields?: readonly { description: string }[] };
    const names = fields.map(({ description }, index) => [`fields[${index}]`, description]);
    return { ...group, rowNames: Object.fromEntries(names) };
  });
}
