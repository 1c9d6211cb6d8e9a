import type {RequestHandler} from 'express';
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {request as forward} from 'node:http';
import {createInterface} from 'node:readline';
import {onTestFinished} from 'vitest';
import {buildCommand} from '../../tools/package/build-command';

/** Starts the Python agent with the catalog that the command writes, and gives a proxy to it. */
export async function pythonServer(): Promise<RequestHandler> {
  const folder = 'dist/interop-catalog';
  const options = ['interop/app/catalog.ts', '--version', 'v1.0', '--out', folder];
  execFileSync(process.execPath, [await buildCommand(folder), ...options]);

  const script = `${import.meta.dirname}/python_agent.py`;
  const child = spawn(process.env['INTEROP_PYTHON']!, [script, `${folder}/catalog.json`], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill());
  const [port] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    once(child, 'exit'),
  ]);
  if (child.exitCode !== null) throw new Error('The Python agent did not start.');

  return (request, response) => {
    const {method, url: path, headers} = request;
    const onward = forward({host: '127.0.0.1', port, method, path, headers, agent: false}, answer =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward).on('error', error => response.destroy(error));
  };
}
