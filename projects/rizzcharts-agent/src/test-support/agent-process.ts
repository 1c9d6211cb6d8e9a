import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createInterface} from 'node:readline';

export interface AgentProcess {
  readonly url: string;
  /** What it has written to standard output. */
  readonly lines: readonly string[];
  /** Sends the signal, and waits until the process is gone. */
  stop(signal: NodeJS.Signals): Promise<unknown>;
}

/** Settings that a developer's own `.env` must not supply. Empty counts as unset. */
const isolated = {
  HOST: '',
  PORT: '0',
  MODEL: '',
  AGENT_TOKENS: '',
  DATA_EDITORS: '',
  PUBLIC_URL: '',
  HISTORY_TURNS: '',
};

/** Runs the agent as `node ...args` on a free loopback port, and waits until it listens. */
export async function startAgentProcess(
  args: readonly string[],
  env: NodeJS.ProcessEnv,
): Promise<AgentProcess> {
  const child = spawn(process.execPath, args, {
    env: {...process.env, ...isolated, REQUESTS_PER_MINUTE: '', ...env},
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const lines: string[] = [];
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', line => {
      lines.push(line);
      if (line.includes('"listening"')) resolve(JSON.parse(line).url);
    });
    exited.then(() => reject(new Error('The agent ended before it listened.')), reject);
  });
  return {url, lines, stop: signal => (child.kill(signal), exited)};
}
