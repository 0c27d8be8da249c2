// What a batch says when it leaves work out in order to answer before the server's deadline.
import { note } from './note.ts';

export const rowNotComputed = note(
  'REQUEST_TOO_COSTLY',
  () => 'This row was not computed, because the request ran out of time. Send it in another batch.',
);

export const rowsNotComputed = note(
  'ROWS_NOT_COMPUTED',
  ({ count }: { count: number }) =>
    `The request ran out of time, so ${count} of the rows were not computed and are not in the totals. Send those rows in another batch, and keep each worker's checks together.`,
);

export const causesSkipped = note(
  'CAUSES_SKIPPED',
  ({ count }: { count: number }) =>
    `To keep this request within its limits, no cause was searched for on ${count} of the checks that differ. To find the causes, send those workers' checks in batches of about 100, or use the command us-paycheck batch.`,
);
