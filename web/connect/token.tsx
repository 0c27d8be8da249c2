import type { JSX } from 'preact';
import { Code } from '../parts/code.tsx';
import { mcpUrl } from '../site.ts';
import { loginCommand } from './curl.ts';

export function WaysToGetToken(): JSX.Element {
  return (
    <>
      <p>
        The commands on this page read an access token from <code>MCP_TOKEN</code>. There are three ways to get one:
      </p>
      <ul class="bullets">
        <li>
          Sign in on the <a href="#tester">live tester</a>, and press “Copy”. There is nothing to install.
        </li>
        <li>
          For a server on your own computer, copy the token that <code>npm start</code> prints.
        </li>
        <li>In a clone of the project, run the command below.</li>
      </ul>
      <Code title="Sign in from a terminal" text={loginCommand(mcpUrl())} />
    </>
  );
}
