import type { ComponentChildren, JSX } from 'preact';

interface Props {
  caption: string;
  /** Whether the caption is seen as well as heard. */
  captioned?: boolean;
  columns: readonly string[];
  /** The first cell of a row is its heading. */
  rows: readonly (readonly ComponentChildren[])[];
  /**
   * `figures` and `ledger` align all but the first column right. On a phone, `ledger` puts a row's heading over its
   * three figures, and `stacked` gives each cell a line.
   */
  layout: 'figures' | 'ledger' | 'stacked';
}

/** A longer cell is a sentence. */
const LONGEST_FIGURE = 40;

export function Table({ caption, captioned, columns, rows, layout }: Props): JSX.Element {
  return (
    <div class="table" tabIndex={layout === 'stacked' ? undefined : 0}>
      <table class={layout}>
        <caption class={captioned ? undefined : 'unseen'}>{caption}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...cells]) => (
            <tr>
              <th scope="row">{heading}</th>
              {cells.map((cell, index) => (
                <td
                  class={typeof cell === 'string' && cell.length > LONGEST_FIGURE ? 'long' : undefined}
                  data-column={columns[index + 1]}
                >
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
