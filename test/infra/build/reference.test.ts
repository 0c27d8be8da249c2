import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { CAPABILITIES } from '../../../capabilities/registry.ts';
import { referencePage } from '../../../infra/build/reference.ts';

test('docs/reference.md is current; if not, run `npm run reference`', () => {
  expect(readFileSync('docs/reference.md', 'utf8')).toBe(referencePage());
});

test('it has a section for each capability, and spells out a shared input once', () => {
  const page = referencePage();

  expect(page.match(/^## .*/gm)).toEqual(CAPABILITIES.map(({ id }) => `## ${id}`));
  expect(page.match(/^\| `(.*\.)?healthPretax` .*Default/gm)).toHaveLength(1);
  expect(page).toMatch(/^- In `scenarios\[\]`, as in \[paycheck\.estimate\].*`healthPretax`/m);
});
