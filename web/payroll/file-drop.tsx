import type { JSX } from 'preact';
import { type Option, SelectField } from '../parts/fields.tsx';
import { useUniqueId } from '../parts/use-unique-id.ts';
import type { Upload } from './messages.ts';
import { useWorker } from './use-worker.ts';

const ENCODINGS: readonly Option[] = [
  ['', 'UTF-8'],
  ['windows-1252', 'Windows-1252'],
  ['utf-16le', 'UTF-16'],
  ['utf-16be', 'UTF-16, big-endian'],
  ['macintosh', 'Mac Roman'],
];

const WORKBOOK = /\.xls[xm]$/i;

/** A browser reports no change if the same file is chosen again, as it is after a correction, so the input is emptied. */
export function takeFile(input: HTMLInputElement): File | undefined {
  const file = input.files?.[0];
  input.value = '';
  return file;
}

interface Props {
  label: string;
  hint: string;
  upload: Upload | undefined;
  onChoose(upload: Upload | undefined): void;
}

/** A box to drop a file on, and then the choice of its sheet or its encoding. */
export function FileDrop({ label, hint, upload, onChoose }: Props): JSX.Element {
  const id = useUniqueId();
  const isWorkbook = WORKBOOK.test(upload?.file.name ?? '');
  const { answer: sheets = [] } = useWorker('sheets', isWorkbook ? upload?.file : undefined);
  return (
    <fieldset class="upload" aria-label={`${label}: file`}>
      {/* The input covers the whole box, unseen, so the browser itself takes a drop, a click and the keyboard. */}
      <div class="drop">
        <label for={id}>{label}</label>
        <span class="file" id={`${id}-file`}>
          {upload?.file.name ?? 'Drop a file here, or choose one'}
        </span>
        <span class="hint" id={`${id}-hint`}>
          {hint}
        </span>
        <input
          id={id}
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.xlsm"
          aria-describedby={`${id}-file ${id}-hint`}
          onChange={({ currentTarget }) => {
            const file = takeFile(currentTarget);
            if (file) onChoose({ file });
          }}
        />
      </div>
      {upload && (
        <div class="actions">
          {sheets.length > 1 && (
            <SelectField
              label="Sheet"
              options={[['', 'The likeliest'], ...sheets.map((name): Option => [name, name])]}
              value={upload.sheet ?? ''}
              onChange={(sheet) => onChoose({ ...upload, sheet: sheet || undefined })}
            />
          )}
          {!isWorkbook && (
            <SelectField
              label="Encoding"
              options={ENCODINGS}
              value={upload.encoding ?? ''}
              onChange={(encoding) => onChoose({ ...upload, encoding: encoding || undefined })}
            />
          )}
          <button type="button" aria-label={`Remove: ${label}`} onClick={() => onChoose(undefined)}>
            Remove
          </button>
        </div>
      )}
    </fieldset>
  );
}
