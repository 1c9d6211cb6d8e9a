import {readConfig} from './config';
import {loadEnvFiles} from './env-files';
import {createLog} from './log';
import {startServer} from './server/start-server';

try {
  loadEnvFiles();
  const config = readConfig(process.env);
  const log = createLog(config.secrets, console.log);
  const server = await startServer(config, {log});
  // The A2A SDK has no setting for its logger, and would print stack traces between the lines.
  console.warn = console.error = (...details: unknown[]): void => log('sdk_warning', {details});
  log('listening', {url: server.url, model: config.model?.name ?? 'built-in analyst'});

  let closing: Promise<void> | undefined;
  // A terminal and npm both pass a signal on, so one may arrive twice.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => (closing ??= server.close().then(() => log('stopped'))));
  }
} catch (error) {
  const {message, code} = error as NodeJS.ErrnoException;
  console.error(`The agent cannot start.\n${message || code}`);
  process.exitCode = 1;
}
