// Labelled controls, each with its unit, and its hint or error beside it.
import type { ComponentChildren, JSX } from 'preact';
import { useUniqueId } from './use-unique-id.ts';

export type Option<Value = string> = readonly [value: Value, label: string];

interface Described {
  label: string;
  name?: string;
  hint?: string | undefined;
  error?: string | undefined;
  /** Takes a whole row of its grid. */
  wide?: boolean | undefined;
}

interface Bound<Value = string> extends Described {
  value: Value;
  onChange(value: Value): void;
}

interface ControlAttributes {
  id: string;
  name: string | undefined;
  'aria-invalid': boolean;
  'aria-describedby': string;
}

function Field(props: Described & { control(attributes: ControlAttributes): JSX.Element }): JSX.Element {
  const { label, name, hint, error, wide, control } = props;
  const id = useUniqueId();
  return (
    <div class={wide ? 'field wide' : 'field'}>
      <label for={id}>{label}</label>
      {control({ id, name, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-unit ${id}-note` })}
      <p id={`${id}-note`} class={error ? 'error' : 'hint'}>
        {error ?? hint}
      </p>
    </div>
  );
}

export interface TextFieldProps extends Bound {
  unit?: string | undefined;
  /** Further controls, inside its frame. */
  children?: ComponentChildren;
  suggestions?: readonly string[] | undefined;
  input?: {
    type?: 'date' | 'search';
    inputMode?: 'decimal' | 'numeric';
    placeholder?: string | undefined;
    class?: string;
  };
}

/** What is typed here is neither remembered by the browser nor sent to a spelling service. */
const PRIVATE = { autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const;

export function TextField({
  value,
  onChange,
  unit,
  suggestions,
  input,
  children,
  ...described
}: TextFieldProps): JSX.Element {
  const control = (attributes: ControlAttributes): JSX.Element => (
    <div class="control">
      <input
        {...PRIVATE}
        {...input}
        {...attributes}
        list={suggestions && `${attributes.id}-list`}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {unit && <span id={`${attributes.id}-unit`}>{unit}</span>}
      {children}
      {suggestions && (
        <datalist id={`${attributes.id}-list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </div>
  );
  return <Field {...described} control={control} />;
}

export function TextArea({ value, onChange, ...described }: Bound): JSX.Element {
  const control = (attributes: ControlAttributes): JSX.Element => (
    <textarea {...PRIVATE} {...attributes} value={value} onInput={(event) => onChange(event.currentTarget.value)} />
  );
  return <Field {...described} control={control} />;
}

type SelectProps = Pick<Bound, 'value' | 'onChange'> & { options: readonly Option[] };

export function Select(props: SelectProps & (ControlAttributes | { 'aria-label': string })): JSX.Element {
  const { value, onChange, options, ...attributes } = props;
  return (
    <select {...attributes} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {/* A link can name what is not on offer, and the first option must not pass for it. */}
      {!options.some(([option]) => option === value) && <option value={value}>{value}</option>}
      {options.map(([option, label]) => (
        <option key={option} value={option}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SelectField({ value, onChange, options, ...described }: Described & SelectProps): JSX.Element {
  return (
    <Field {...described} control={(attributes) => <Select {...attributes} {...{ value, onChange, options }} />} />
  );
}

export function CheckField({ value, onChange, ...described }: Bound<boolean>): JSX.Element {
  const control = (attributes: ControlAttributes): JSX.Element => (
    <input type="checkbox" {...attributes} checked={value} onChange={() => onChange(!value)} />
  );
  return <Field {...described} wide control={control} />;
}

/** One of a few, all in view. */
export function Switch<Value extends string>(props: Bound<Value> & { options: readonly Option<Value>[] }): JSX.Element {
  const { label, value, onChange, options } = props;
  const name = useUniqueId();
  return (
    <fieldset class="switch">
      <legend class="unseen">{label}</legend>
      {options.map(([option, text]) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
