// For trying the list of tools on a language model: see docs/tool-list.md.
// With no argument it prints what the model is given. With a file of calls, it prints the answer to each.
import { readFileSync } from 'node:fs';
import { findTool, listTools } from '../../capabilities/tools/list.ts';
import { callTool } from '../../capabilities/tools/tool.ts';
import { INSTRUCTIONS } from '../../functions/shared/server-info.ts';
import { openReleaseFolder } from '../../releases/release-folder.ts';

function printTools() {
  console.log(`# Server instructions\n\n${INSTRUCTIONS}\n\n# Tools`);
  for (const { name, description, inputSchema } of listTools()) {
    console.log(`\n## ${name}\n\n${description}\n\nInput schema: ${JSON.stringify(inputSchema)}`);
  }
}

async function printAnswers({ today, calls }) {
  const releases = await openReleaseFolder(undefined, Number(today.slice(0, 4)));
  for (const { id, question, tool: name, arguments: args } of calls) {
    const tool = findTool(name);
    const result = tool && (await callTool(tool, args, { releases }));
    console.log(`## ${id}: ${question}\n`);
    console.log(result ? `${name} ${JSON.stringify(args)}\n\n${result.content[0].text}\n` : 'No tool was called.\n');
  }
}

const [file] = process.argv.slice(2);
if (file) await printAnswers(JSON.parse(readFileSync(file, 'utf8')));
else printTools();
