// From the bytes of a CSV file to its table, a chunk at a time.
import { quote } from '../../engine/model/errors.ts';
import { type Controls, FLAGS } from '../controls.ts';
import { LONGEST_ROW, RowSplitter, tooLong, withoutLineEnd } from './csv-rows.ts';
import { FileError, findHeader, HEAD_LINES, type IsKnownHeading, type Row, rowsBelow, type Table } from './table.ts';

const DELIMITERS = [',', ';', '\t', '|'];

const LINE = /[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g;

function otherEncodings({ encodings }: Controls): string {
  return `If it is in another encoding, name that, as in ${encodings}, or save it from the spreadsheet as "CSV UTF-8".`;
}

function decoderFor(encoding: string, { names }: Controls): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new FileError(`${names.encoding} must be one such as windows-1252 or utf-16, not ${quote(encoding)}.`);
  }
}

async function* linesOf(
  bytes: AsyncIterable<Uint8Array>,
  encoding: string,
  controls: Controls,
): AsyncGenerator<string[]> {
  const decoder = decoderFor(encoding, controls);
  const decode = (chunk?: Uint8Array): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new FileError(`the file is not ${decoder.encoding.toUpperCase()} text. ${otherEncodings(controls)}`);
    }
  };
  let rest = '';
  for await (const chunk of bytes) {
    const lines: string[] = (rest + decode(chunk)).match(LINE) ?? [];
    if (lines.some((line) => line.length > LONGEST_ROW && withoutLineEnd(line).length > LONGEST_ROW)) throw tooLong();
    // A last line that ends in a carriage return may be waiting for the line feed of a CRLF.
    rest = lines.at(-1)?.endsWith('\n') ? '' : (lines.pop() ?? '');
    yield lines;
  }
  yield [rest + decode()];
}

/** Enough lines to find the header in, unless they are very long. */
async function readHead(lines: AsyncIterator<string[]>): Promise<string[]> {
  let head: string[] = [];
  for (let length = 0; head.length < HEAD_LINES && length <= LONGEST_ROW; ) {
    const { done, value } = await lines.next();
    if (done) break;
    head = head.concat(value);
    length += value.join('').length;
  }
  return head;
}

export async function readCsv(
  bytes: AsyncIterable<Uint8Array>,
  isKnown: IsKnownHeading,
  encoding = 'utf-8',
  controls = FLAGS,
): Promise<Table> {
  const lines = linesOf(bytes, encoding, controls);
  const head = await readHead(lines);
  const readings = DELIMITERS.map((delimiter) => ({
    delimiter,
    rows: new RowSplitter(delimiter).split(head.slice(0, HEAD_LINES), true),
  }));
  const { reading, above, header, sample } = findHeader(readings, isKnown, controls, otherEncodings(controls));

  async function* chunks(): AsyncGenerator<Row[]> {
    const splitter = new RowSplitter(reading.delimiter);
    yield rowsBelow(header, splitter.split(head, false));
    for await (const more of lines) yield rowsBelow(header, splitter.split(more, false));
    yield rowsBelow(header, splitter.split([], true));
  }
  // In countries that write decimal commas, spreadsheets separate cells with semicolons.
  return { above, header, sample, chunks: chunks(), decimalCommas: reading.delimiter === ';' };
}
