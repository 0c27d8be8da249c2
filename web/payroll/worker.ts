// The payroll view's worker thread. It is a bundle of its own, which the page fetches when a file is first chosen.
import '../without-eval.ts';
import { FileError } from '../../registers/files/table.ts';
import { loadTables } from '../site.ts';
import type { Reply, Task } from './messages.ts';
import { choicesIn, columnsOf, findingsOf, sheetsOf } from './tasks.ts';

const reply = (message: Reply): void => postMessage(message);

async function answerTo({ name, given }: Task): Promise<unknown> {
  switch (name) {
    case 'sheets':
      return sheetsOf(given);
    case 'columns':
      return columnsOf(given);
    case 'mapping':
      return choicesIn(given);
    case 'check':
      return findingsOf(given, (await loadTables()).releases, (progress) => reply({ progress }));
  }
}

addEventListener('message', async ({ data: task }: MessageEvent<Task>) => {
  try {
    reply({ answer: await answerTo(task) });
  } catch (error) {
    reply({ problems: error instanceof FileError ? error.problems : [(error as Error).message] });
  }
});
