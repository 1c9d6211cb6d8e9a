// Serves a built app on a free port of loopback, and tells its parent which.
import {createServer} from 'node:http';
import process from 'node:process';
import {pathToFileURL} from 'node:url';

const {reqHandler} = await import(pathToFileURL(process.argv[2]).href);

// An agent that wants a token, and never ends its answer, which so shows only if it streams.
function agent(request, response) {
  if (request.headers.authorization !== 'Bearer shop-token') return response.writeHead(401).end();
  response.writeHead(200, {'Content-Type': 'application/jsonl'});
  response.write('{"text": "Welcome back."}\n');
}

const server = createServer((request, response) =>
  (request.url === '/api/agent' ? agent : reqHandler)(request, response),
).listen(0, '127.0.0.1', () => process.send(server.address().port));
