import type * as z from 'zod';
import { RequestError } from '../../engine/model/errors.ts';
import type { Notes } from '../../notes/note.ts';
import type { Evidence } from '../catalog/verification.ts';
import { type Call, nameInvalidInput } from '../execute.ts';
import { type Reading, readInput } from '../input/parse.ts';
import { decoded } from '../input/placeholders.ts';
import { reportError } from '../output/error.ts';
import { shortRefusal } from '../output/short-refusal.ts';
import { notesForView, problemsForView, type ViewMeta } from './chat-view.ts';

export interface ToolCall extends Call {
  evidence?: Evidence | undefined;
}

export interface ToolAnswer {
  content: object;
  text: string;
  notes?: Notes;
}

/** An MCP tool, apart from the protocol that carries it, so that the page can run one too. */
export interface Tool {
  name: string;
  title: string;
  /** For a person. A model reads the tool's outline in `listing/`. */
  description: string;
  input: z.ZodType;
  output(): z.ZodObject;
  run(args: unknown, call: ToolCall): Promise<ToolAnswer>;
}

export type ToolResult = {
  content: [{ type: 'text'; text: string }];
  structuredContent: Record<string, unknown>;
  isError?: true;
  _meta?: ViewMeta;
};

/** A request that the caller must change is a result with `isError`, which the model reads. Any other failure rejects. */
export async function callTool(tool: Tool, args: unknown, call: ToolCall): Promise<ToolResult> {
  try {
    const { content, text, notes } = await tool.run(decoded(args) ?? {}, call);
    return { ...notesForView(tool.name, notes), content: [{ type: 'text', text }], structuredContent: { ...content } };
  } catch (thrown) {
    if (!(thrown instanceof RequestError)) throw thrown;
    const error = shortRefusal(thrown);
    const structuredContent = { error: reportError(error) };
    return {
      ...problemsForView(tool.name, error),
      content: [{ type: 'text', text: error.message }],
      structuredContent,
      isError: true,
    };
  }
}

export function readArguments<Input>(toolName: string, schema: z.ZodType<Input>, args: unknown): Reading<Input> {
  try {
    return readInput(schema, args);
  } catch (error) {
    throw nameInvalidInput(error, toolName);
  }
}
