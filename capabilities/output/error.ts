import * as z from 'zod';
import type { FieldProblem, RequestError } from '../../engine/model/errors.ts';
import { HTTP_STATUS } from './http-status.ts';

/** A refusal as MCP, REST and a batch's rows all report it. */
export interface ReportedError {
  code: string;
  message: string;
  http_status: number;
  fields: FieldProblem[];
}

export function reportError({ code, message, fields }: RequestError): ReportedError {
  return { code, message, http_status: HTTP_STATUS[code], fields: [...fields] };
}

export function errorSchema(): z.ZodObject & z.ZodType<ReportedError> {
  const problem = z.object({
    field: z.string().describe("The input's path"),
    message: z.string().describe('What is wrong with it'),
  });
  return z.object({
    code: z.string().describe('A stable name for the error'),
    message: z.string().describe('What is wrong, and what to change'),
    http_status: z.number().describe('The status that REST gives for it'),
    fields: z.array(problem).describe('Each input at fault'),
  });
}
