import type { JSX } from 'preact';
import { rateLimitedError, timeoutError } from '../../functions/shared/rpc-errors.ts';
import { Code } from '../parts/code.tsx';
import { Fold, Prose } from '../parts/layout.tsx';
import { Table } from '../parts/table.tsx';
import { EXAMPLES } from '../rpc/examples.ts';
import type { Tables } from '../site.ts';
import { type GlossaryRow, HTTP_STATUSES, RPC_ERRORS, TOOL_ERRORS } from './glossary.ts';
import { ExampleList } from './subject-list.tsx';

function wireExamples(): [status: string, headers: string[], body: object][] {
  const metadata = `${location.origin}/.well-known/oauth-protected-resource`;
  return [
    [
      '401 Unauthorized',
      [`WWW-Authenticate: Bearer resource_metadata="${metadata}", scope="${location.origin}/mcp/use"`],
      { error: 'invalid_token', error_description: 'Missing or expired access token' },
    ],
    ['429 Too Many Requests', ['Retry-After: 12'], rateLimitedError(1, 12)],
    ['504 Gateway Timeout', [], timeoutError(1)],
  ];
}

export function Errors({ tables }: { tables: Promise<Tables> }): JSX.Element {
  return (
    <>
      <p>
        <Prose text="A tool that refuses its arguments answers HTTP 200 with `result.isError`. The text lists each failing field as `- field: reason`, and `structuredContent.error` holds the same as `code`, `message` and `fields`. Sending it again unchanged gives the same refusal." />
      </p>
      <Glossary title="Tool errors" rows={TOOL_ERRORS}>
        <ExampleList examples={EXAMPLES.filter(({ fix }) => fix)} tables={tables} />
      </Glossary>
      <Glossary title="HTTP statuses" rows={HTTP_STATUSES}>
        <div>
          {wireExamples().map(([status, headers, body]) => (
            <Fold key={status} summary={status}>
              <Code
                title="Response"
                text={[`HTTP/1.1 ${status}`, ...headers, '', JSON.stringify(body, null, 2)].join('\n')}
              />
            </Fold>
          ))}
        </div>
      </Glossary>
      <Glossary title="JSON-RPC errors" rows={RPC_ERRORS} />
    </>
  );
}

function Glossary(props: { title: string; rows: readonly GlossaryRow[]; children?: JSX.Element }): JSX.Element {
  const { title, rows, children } = props;
  return (
    <div class="card">
      <h3>{title}</h3>
      <Table
        caption={title}
        layout="stacked"
        columns={['Code', 'Meaning', 'What to do']}
        rows={rows.map(([code, meaning, action]) => [
          <code>{code}</code>,
          <Prose text={meaning} />,
          <Prose text={action} />,
        ])}
      />
      {children}
    </div>
  );
}
