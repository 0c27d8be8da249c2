import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Parameter, parametersOf } from '../../capabilities/catalog/parameters.ts';
import { toJsonSchema } from '../../capabilities/json-schema.ts';
import { Awaited } from '../parts/awaited.tsx';
import { JsonCode } from '../parts/code.tsx';
import { Fold, Prose } from '../parts/layout.tsx';
import { Table } from '../parts/table.tsx';
import { answerLocally } from '../rpc/answer-locally.ts';
import { EXAMPLES, type Example } from '../rpc/examples.ts';
import type { Tables } from '../site.ts';
import type { Subject } from './subjects.ts';

interface NeedsTables {
  tables: Promise<Tables>;
}

export function SubjectList({ subjects, tables }: NeedsTables & { subjects: readonly Subject[] }): JSX.Element {
  return (
    <div class="card folds">
      {subjects.map((subject) => (
        <Fold
          key={subject.name}
          summary={
            <>
              <code>{subject.name}</code> <span class="hint">{subject.title}</span>
            </>
          }
        >
          <p class="description">
            <Prose text={subject.description} />
          </p>
          <Parameters {...subject} />
          {subject.output && (
            <Fold summary="The answer's fields">
              <AnswerFields name={subject.name} output={subject.output} />
            </Fold>
          )}
          <ExampleList
            examples={EXAMPLES.filter((each) => each.subject === subject.name && !each.fix)}
            tables={tables}
          />
        </Fold>
      ))}
    </div>
  );
}

function Parameters({ name, input }: Subject): JSX.Element {
  const parameters = useMemo(() => parametersOf(toJsonSchema(input)), [input]);
  if (parameters.length === 0) return <p class="hint">It takes no parameters.</p>;
  return <Fields caption={`Parameters of ${name}`} fields={parameters} />;
}

function Fields({ caption, fields }: { caption: string; fields: readonly Parameter[] }): JSX.Element {
  return (
    <Table
      caption={caption}
      layout="stacked"
      columns={['Field', 'Type', 'Notes']}
      rows={fields.map(({ name, type, required, notes }) => [
        <>
          <code>{name}</code> {required && <span class="badge">required</span>}
        </>,
        type,
        <Prose text={notes} />,
      ])}
    />
  );
}

function AnswerFields({ name, output }: Required<Pick<Subject, 'name' | 'output'>>): JSX.Element {
  const fields = useMemo(() => parametersOf(toJsonSchema(output())), [output]);
  return <Fields caption={`The answer of ${name}`} fields={fields.map((field) => ({ ...field, required: false }))} />;
}

export function ExampleList({ examples, tables }: NeedsTables & { examples: readonly Example[] }): JSX.Element {
  return (
    <div>
      {examples.map((example) => (
        <Fold key={example.id} summary={example.title === example.subject ? 'Example' : example.title}>
          <Exchange example={example} tables={tables} />
        </Fold>
      ))}
    </div>
  );
}

/** The response is worked out as it is shown, so it cannot drift from the server's. */
function Exchange({ example, tables }: NeedsTables & { example: Example }): JSX.Element {
  const { id, request, fix, needsServer } = example;
  const response = useMemo(
    () => (needsServer ? undefined : tables.then(({ releases }) => answerLocally(request, releases))),
    [request, needsServer, tables],
  );
  return (
    <>
      <div class="columns">
        <JsonCode title="Request" text={JSON.stringify(request)} />
        {response && (
          <Awaited
            promise={response}
            what="the response"
            show={(envelope) => <JsonCode title="Response" text={JSON.stringify(envelope)} />}
          />
        )}
      </div>
      <p>
        {fix && <Prose text={`${fix} `} />}
        <a href={`#tester/${id}`}>Open it in the live tester</a>
      </p>
    </>
  );
}
