import express, {Router, type RequestHandler} from 'express';
import {randomUUID} from 'node:crypto';
import {once} from 'node:events';
import type {IncomingMessage} from 'node:http';
import type {AddressInfo} from 'node:net';
import type {Duplex} from 'node:stream';
import {WebSocketServer} from 'ws';
import {a2aAgent} from './a2a-agents';
import {Stage} from './stage';

/** Starts the server on which specs play their scripts, on a free port of loopback. */
export async function startScriptServer() {
  const stages = new Map<string, {stage: Stage; agent: RequestHandler}>();
  const app = express().use(allowSpecs, express.json({limit: '10mb'}));

  app.post('/control', (request, response) => {
    const stage = new Stage(request.body);
    const agent = stage.script.a2a ? a2aAgent(stage) : plainAgent(stage);
    const id = randomUUID();
    stages.set(id, {stage, agent});
    response.json(id);
  });
  app.post('/control/:id/:command', ({params}, response) => {
    const {stage} = stages.get(params.id)!;
    if (params.command === 'proceed') stage.proceed();
    if (params.command === 'drop') stage.drop();
    response.json(stage.received);
  });
  app.use('/agents/:id', (request, response, next) => {
    const {stage, agent} = stages.get(request.params.id)!;
    stage.record(request, request.body);
    agent(request, response, next);
  });

  const server = app.listen(0, '127.0.0.1');
  const sockets = new WebSocketServer({noServer: true});
  server.on('upgrade', (request, socket, head) => {
    const {stage} = stages.get(request.url!.split(/[/?]/)[2])!;
    playSocket(stage, sockets, request, socket, head);
  });
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close(done: () => void) {
      for (const {stage} of stages.values()) stage.drop();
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

function plainAgent(stage: Stage): Router {
  return Router().use(async (_request, response) => {
    const reply = stage.nextReply();
    response.writeHead(reply.status ?? 200, {'Content-Type': reply.type ?? 'application/jsonl'});
    response.flushHeaders();
    for await (const step of stage.play(reply)) response.write(Buffer.from(step as string));
    response.end();
  });
}

function playSocket(
  stage: Stage,
  sockets: WebSocketServer,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
) {
  const reply = stage.nextReply();
  stage.record(request);
  socket.on('error', () => undefined);
  if (reply.status) return void socket.end(`HTTP/1.1 ${reply.status} Refused\r\n\r\n`);
  sockets.handleUpgrade(request, socket, head, async client => {
    client.on('message', data => {
      stage.received.push({method: 'FRAME', path: '', headers: {}, body: JSON.parse(String(data))});
    });
    for await (const step of stage.play(reply)) {
      client.send(typeof step === 'string' ? step : Buffer.from(step as number[]));
    }
    if (reply.close) client.close(reply.close);
  });
}
