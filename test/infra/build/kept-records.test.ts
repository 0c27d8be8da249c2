import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sourcesHash } from '../../../infra/build/kept-records.ts';
import { scratchFolder } from '../../support/scratch.ts';

const FILES = [
  'package.json',
  'notes/note.ts',
  'engine/model/money.ts',
  'capabilities/execute.ts',
  'registers/files/table.ts',
  'releases/reference/suite.ts',
  'tax-data/reference/cases.csv',
];

test('records are made again after a change to any file that they rest on', () => {
  const root = scratchFolder();
  const write = (file, text) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text);
  };
  for (const file of FILES) write(file, 'before');
  const first = sourcesHash(root);
  write('docs/api.md', 'no record rests on this');
  expect(sourcesHash(root)).toBe(first);

  const hashes = FILES.map((file) => {
    write(file, 'after');
    return sourcesHash(root);
  });
  expect(new Set([first, ...hashes]).size).toBe(FILES.length + 1);
});
