import {AgentCard, StreamResponse} from '@a2a-js/sdk';
import * as current from '@a2a-js/sdk/server';
import * as currentExpress from '@a2a-js/sdk/server/express';
import * as legacy from 'a2a-sdk-0.3/server';
import * as legacyExpress from 'a2a-sdk-0.3/server/express';
import {Router} from 'express';
import {randomUUID} from 'node:crypto';
import type {ScriptedPart} from '../script';
import type {ScriptPlayer} from './script-player';

interface Ids {
  taskId: string;
  contextId: string;
}

/** How one version of A2A spells things. */
interface Dialect {
  role: string;
  state(name: string): string;
  part(part: ScriptedPart): object;
  event(kind: 'task' | 'message' | 'statusUpdate' | 'artifactUpdate', body: object): unknown;
}

// Like an agent behind a proxy, the cards name an address that the browser cannot reach.
const url = 'http://agent.invalid/rpc';
const kinds = {
  task: 'task',
  message: 'message',
  statusUpdate: 'status-update',
  artifactUpdate: 'artifact-update',
};

const dialects: Record<string, Dialect> = {
  '1.0': {
    role: 'ROLE_AGENT',
    state: name => `TASK_STATE_${name.toUpperCase().replace('-', '_')}`,
    part: part => part,
    event: (kind, body) => ({kind, data: StreamResponse.fromJSON({[kind]: body}).payload!.value}),
  },
  '0.3': {
    role: 'agent',
    state: name => name,
    part: ({raw, ...part}) =>
      raw ? {kind: 'file', file: {bytes: raw}} : {kind: 'text' in part ? 'text' : 'data', ...part},
    event: (kind, body) => ({kind: kinds[kind], ...body}),
  },
};

/** An A2A agent on the official SDK of the script's version. */
export function a2aAgent(player: ScriptPlayer): Router {
  const {a2a, rest, streaming = true, extensions = []} = player.script;
  const card = {
    name: 'Scripted',
    description: 'Plays a script.',
    version: '1',
    capabilities: {streaming, extensions},
    defaultInputModes: ['text'],
    defaultOutputModes: ['text'],
    skills: [],
  };
  const executor = scriptedExecutor(player, dialects[a2a!]);
  const protocolBinding = rest ? 'HTTP+JSON' : 'JSONRPC';
  const [server, routes, fullCard] = (
    a2a === '1.0'
      ? [
          current,
          currentExpress,
          AgentCard.fromJSON({
            ...card,
            supportedInterfaces: [{url, protocolBinding, protocolVersion: a2a}],
          }),
        ]
      : [
          legacy,
          legacyExpress,
          {...card, url, protocolVersion: '0.3.0', preferredTransport: protocolBinding},
        ]
  ) as [typeof current, typeof currentExpress, AgentCard];
  const requestHandler = new server.DefaultRequestHandler(
    fullCard,
    new server.InMemoryTaskStore(),
    executor,
  );
  const userBuilder = routes.UserBuilder.noAuthentication;
  return Router()
    .use(
      '/.well-known/agent-card.json',
      routes.agentCardHandler({agentCardProvider: requestHandler}),
    )
    .use((_request, response, next) => {
      if (player.script.replies[0]?.status) response.sendStatus(player.nextReply().status!);
      else next();
    })
    .use(
      '/rpc',
      (rest ? routes.restHandler : routes.jsonRpcHandler)({requestHandler, userBuilder}),
    );
}

function scriptedExecutor(player: ScriptPlayer, dialect: Dialect): current.AgentExecutor {
  const contexts = new Map<string, string>();
  const message = (ids: Ids, parts: ScriptedPart[]) => ({
    ...ids,
    kind: 'message',
    messageId: randomUUID(),
    role: dialect.role,
    parts: parts.map(dialect.part),
  });
  const status = (ids: Ids, name: string, parts?: ScriptedPart[]) =>
    dialect.event('statusUpdate', {
      ...ids,
      status: {state: dialect.state(name), message: parts && message(ids, parts)},
      final: name !== 'working',
    });

  return {
    async execute({taskId, contextId, task}, bus) {
      const ids = {taskId, contextId};
      const publish = (event: unknown) => bus.publish(event as current.AgentExecutionEvent);
      const reply = player.nextReply();
      contexts.set(taskId, contextId);
      if (task && dialect === dialects['1.0']) {
        publish({kind: 'task', data: task});
      } else if (!task && !('message' in Object(reply.steps?.[0]))) {
        publish(
          dialect.event('task', {
            id: taskId,
            contextId,
            status: {state: dialect.state('submitted')},
          }),
        );
      }
      for await (const step of player.play(reply)) {
        if (typeof step === 'string' || Array.isArray(step)) continue;
        if ('status' in step) publish(status(ids, step.status, step.parts));
        else if ('message' in step) publish(dialect.event('message', message(ids, step.message)));
        else {
          const artifact = {artifactId: step.artifact, parts: step.parts.map(dialect.part)};
          publish(dialect.event('artifactUpdate', {...ids, artifact, append: step.append}));
        }
      }
      bus.finished();
    },
    async cancelTask(taskId, bus) {
      const ids = {taskId, contextId: contexts.get(taskId)!};
      bus.publish(status(ids, 'canceled') as current.AgentExecutionEvent);
      bus.finished();
    },
  };
}
