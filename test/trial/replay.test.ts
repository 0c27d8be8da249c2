// A model's first calls for questions about pay, as docs/tool-list.md describes. Those that were right must stay valid.
// The figures in their answers are the business of the engine's tests.

import { expect, test } from '@jest/globals';
import * as z from 'zod';
import { listTools } from '../../capabilities/tools/list.ts';
import { shipped } from '../support/releases.ts';
import { ask } from '../support/tools.ts';
import trial from './first-calls.json' with { type: 'json' };

const listedSchemas = new Map(listTools().map(({ name, inputSchema }) => [name, z.fromJSONSchema(inputSchema)]));

test.each(trial.calls.filter(({ verdict }) => verdict === 'right'))(
  'the call for question $id fits the listed schema, and is answered with nothing ignored',
  async ({ tool, arguments: args }) => {
    const { error, assumptions } = await ask(tool, args, { releases: shipped });

    expect(listedSchemas.get(tool).safeParse(args).error).toBeUndefined();
    expect(error).toBeUndefined();
    expect(assumptions.filter(({ code }) => code === 'VALUE_SET_ASIDE')).toEqual([]);
  },
);
