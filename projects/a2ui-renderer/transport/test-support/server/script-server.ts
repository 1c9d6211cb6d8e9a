import express, {Router, type RequestHandler} from 'express';
import {randomUUID} from 'node:crypto';
import {once} from 'node:events';
import type {IncomingMessage} from 'node:http';
import type {AddressInfo} from 'node:net';
import type {Duplex} from 'node:stream';
import {WebSocketServer} from 'ws';
import {merchantAgent} from '../../../ap2/test-support/merchant-agent';
import {a2aAgent} from './a2a-agents';
import {ScriptPlayer} from './script-player';

/** Starts the server on which specs play their scripts, on a free port of loopback. */
export async function startScriptServer() {
  const players = new Map<string, {player: ScriptPlayer; agent: RequestHandler}>();
  const app = express().use(allowSpecs, express.json({limit: '10mb'}));

  app.post('/control', (request, response) => {
    const player = new ScriptPlayer(request.body);
    const agent = player.script.a2a ? a2aAgent(player) : plainAgent(player);
    const id = randomUUID();
    players.set(id, {player, agent});
    response.json(id);
  });
  app.post('/control/:id/:command', ({params}, response) => {
    const {player} = players.get(params.id)!;
    if (params.command === 'proceed') player.proceed();
    if (params.command === 'drop') player.drop();
    response.json(player.received);
  });
  app.use('/merchant', await merchantAgent());
  app.use('/agents/:id', (request, response, next) => {
    const {player, agent} = players.get(request.params.id)!;
    player.record(request, request.body);
    agent(request, response, next);
  });

  const server = app.listen(0, '127.0.0.1');
  const sockets = new WebSocketServer({noServer: true});
  server.on('upgrade', (request, socket, head) => {
    const {player} = players.get(request.url!.split(/[/?]/)[2])!;
    playSocket(player, sockets, request, socket, head);
  });
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close(done: () => void) {
      for (const {player} of players.values()) player.drop();
      server.close(() => done());
      server.closeAllConnections();
    },
  };
}

const allowSpecs: RequestHandler = (request, response, next) => {
  response.set({
    'Access-Control-Allow-Origin': '*',
    'Access-Control-Allow-Headers': request.get('Access-Control-Request-Headers') ?? '',
    // Dropping one script's connections must not take another's with it.
    Connection: 'close',
  });
  if (request.method === 'OPTIONS') response.end();
  else next();
};

function plainAgent(player: ScriptPlayer): Router {
  return Router().use(async (_request, response) => {
    const reply = player.nextReply();
    response.writeHead(reply.status ?? 200, {'Content-Type': reply.type ?? 'application/jsonl'});
    response.flushHeaders();
    for await (const step of player.play(reply)) response.write(Buffer.from(step as string));
    response.end();
  });
}

function playSocket(
  player: ScriptPlayer,
  sockets: WebSocketServer,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
) {
  const reply = player.nextReply();
  player.record(request);
  socket.on('error', () => undefined);
  if (reply.status) return void socket.end(`HTTP/1.1 ${reply.status} Refused\r\n\r\n`);
  sockets.handleUpgrade(request, socket, head, async client => {
    client.on('message', data => {
      player.received.push({
        method: 'FRAME',
        path: '',
        headers: {},
        body: JSON.parse(String(data)),
      });
    });
    for await (const step of player.play(reply)) {
      client.send(typeof step === 'string' ? step : Buffer.from(step as number[]));
    }
    if (reply.close) client.close(reply.close);
  });
}
