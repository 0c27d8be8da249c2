// The fields with which the reader confirms how the files are read, and saves that for the next export.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FREQUENCY_NAMES, STATUS_NAMES } from '../../notes/page-terms.ts';
import { capitalized, inWords } from '../../notes/plain-terms.ts';
import { type Option, SelectField, TextField } from '../parts/fields.tsx';
import { saveFile } from '../parts/save-file.ts';
import { type Choices, chosenAs, LEFT_OUT, mappingOf, SETTING_LABELS } from './choices.ts';
import { takeFile } from './file-drop.tsx';
import type { Columns } from './messages.ts';
import { Pending } from './pending.tsx';
import { useWorker } from './use-worker.ts';

interface Bound {
  choices: Choices;
  onChoose(choices: Choices): void;
}

/** No choice is made. Unlike a column that is left out, one that is not understood keeps a register from passing. */
const AS_READ = '?';

export function ColumnFields(props: Columns & Bound & { title: string }): JSX.Element {
  const { title, columns, inputs, notes, choices, onChoose } = props;
  const headings = columns.map(({ heading }) => heading);
  const chosen = new Map(Object.entries(choices.columns));
  function choose(heading: string, input: string): void {
    const { [heading]: _before, ...others } = choices.columns;
    onChoose({ ...choices, columns: input === AS_READ ? others : { ...others, [heading]: input } });
  }
  return (
    <fieldset class="group" aria-label={title}>
      <h3 class="part">{title}</h3>
      {notes.map((note) => (
        <p key={note} class="hint">
          {capitalized(note)}
        </p>
      ))}
      <div class="mapping">
        {columns.map(({ heading, input, label, note, example }) => {
          const key = chosenAs(heading, headings, choices);
          const value = chosen.get(key) ?? AS_READ;
          const others = inputs.filter(([name]) => name !== input || name === value);
          return (
            <SelectField
              label={heading}
              hint={[example && `Such as ${example}`, note && capitalized(note)].filter(Boolean).join('. ')}
              options={[[AS_READ, label], [LEFT_OUT, 'Leave out'], ...others]}
              value={value}
              onChange={(choice) => choose(key, choice)}
            />
          );
        })}
      </div>
    </fieldset>
  );
}

/** A saved mapping may give further inputs for everyone, and each of those gets a field too. */
export function SettingFields({ states, choices, onChoose }: Bound & { states: readonly Option[] }): JSX.Element {
  const { surviving_spouse: _notOnW4, ...statuses } = STATUS_NAMES;
  const options: Record<string, readonly Option[]> = {
    stateSlug: states,
    frequency: Object.entries(FREQUENCY_NAMES),
    filingStatus: Object.entries(statuses),
  };
  return (
    <>
      {Object.keys({ ...SETTING_LABELS, ...choices.settings }).map((input) => {
        const field = {
          label: SETTING_LABELS[input] ?? `${capitalized(inWords(input))}, for everyone`,
          value: choices.settings[input] ?? '',
          onChange: (value: string) => onChoose({ ...choices, settings: { ...choices.settings, [input]: value } }),
        };
        // A date field would hide a date that a saved mapping writes in another way.
        const isDate = input === 'payDate' && /^(\d{4,}-\d\d-\d\d)?$/.test(field.value);
        return options[input] ? (
          <SelectField key={input} {...field} options={[['', 'As the files say'], ...options[input]]} />
        ) : (
          <TextField key={input} {...field} input={isDate ? { type: 'date' } : {}} />
        );
      })}
    </>
  );
}

export function SavedMapping({ choices, onChoose }: Bound): JSX.Element {
  const [file, setFile] = useState<File>();
  const reply = useWorker('mapping', file);
  // Only a new answer replaces the choices.
  useEffect(() => reply.answer && onChoose(reply.answer), [reply.answer]);
  const save = (): void =>
    saveFile('mapping.json', new Blob([JSON.stringify(mappingOf(choices), null, 2)], { type: 'application/json' }));
  return (
    <>
      <div class="actions">
        <label class="file-button">
          Use saved choices
          <input type="file" accept=".json" onChange={({ currentTarget }) => setFile(takeFile(currentTarget))} />
        </label>
        <button type="button" class="small" onClick={save}>
          Save these choices
        </button>
        <span class="hint" role="status">
          {reply.answer ? `Read the choices in ${file?.name}.` : 'For the next export. They hold no pay figures.'}
        </span>
      </div>
      {file && !reply.answer && <Pending {...reply} />}
    </>
  );
}
