// How an answer about the tables says where a figure came from.
import * as z from 'zod';
import type { Citation } from '../../engine/model/step-log.ts';
import type { Source } from '../../engine/places/jurisdictions.ts';
import type { Figure } from '../../engine/tables/groups.ts';

export function figureSchema(): z.ZodType<Figure> {
  return z.union([z.number(), z.string(), z.boolean()]);
}

export function citationShape(): { [Field in keyof Citation]-?: z.ZodType<Citation[Field]> } {
  return {
    status: z
      .enum(['published', 'unconfirmed', 'projected', 'carried-forward'])
      .describe('How settled the figures are'),
    grade: z.string().describe('A code for the strength of the evidence'),
    gradeMeaning: z.string().describe('The grade in words'),
    from: z.string().describe('The first day that it applies'),
    to: z.string().describe('The last day that it applies'),
    sources: z
      .array(z.object({ title: z.string().describe('Its title'), url: z.string().optional().describe('Its address') }))
      .describe('The documents that the figures come from'),
    caution: z.string().optional().describe('A doubt about the figures'),
    note: z.string().optional().describe('A remark on the figures'),
  };
}

export function sourcesLine(sources: readonly Source[]): string {
  return sources.map(({ title, url }) => (url ? `${title} <${url}>` : title)).join('; ');
}

export function citationLine({ status, gradeMeaning, from, to, sources }: Citation): string {
  return `From ${from} to ${to}, ${status}. Evidence: ${gradeMeaning}. Source: ${sourcesLine(sources)}`;
}

/** The lines that go under a citation, indented. */
export function remarkLines({ caution, note }: Pick<Citation, 'caution' | 'note'>): string[] {
  return [...(caution ? [`  Caution: ${caution}`] : []), ...(note ? [`  Note: ${note}`] : [])];
}
