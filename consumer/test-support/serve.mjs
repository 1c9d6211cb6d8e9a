// Serves a built app on a free port of loopback, and tells its parent which.
import {createServer} from 'node:http';
import process from 'node:process';
import {pathToFileURL} from 'node:url';

const {reqHandler} = await import(pathToFileURL(process.argv[2]).href);
const server = createServer(reqHandler).listen(0, '127.0.0.1', () =>
  process.send(server.address().port),
);
