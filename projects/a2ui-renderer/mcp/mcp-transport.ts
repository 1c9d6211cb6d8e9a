import type {A2uiTransport} from 'a2ui-renderer';
import {actionOf, type JsonObject} from 'a2ui-renderer/protocol';
import {A2uiChannel, A2uiTransportError} from 'a2ui-renderer/transport';
import {ServerLink, type McpTransportOptions} from './server-link';

/** A link to an MCP server. Each promise rejects if its turn fails. */
export interface McpTransport extends Required<A2uiTransport> {
  /** Calls any of the server's tools for the app, and shows its result. */
  callTool(name: string, args?: JsonObject): Promise<void>;
  /** Reads a resource, and shows it. */
  readResource(uri: string): Promise<void>;
}

/**
 * Shows the A2UI in an MCP server's tool results and resources, and turns each action into a call
 * of the tool of that name. It needs the package `@modelcontextprotocol/sdk`, which it loads when
 * first used.
 *
 * ```ts
 * ui.connect(mcpTransport({url: '/mcp', resource: 'a2ui://order', allowedTools: ['place_order']}));
 * ```
 */
export function mcpTransport(options: McpTransportOptions): McpTransport {
  const channel = new A2uiChannel(options);
  const link = new ServerLink(channel, options);
  const readResource = (uri: string): Promise<void> =>
    channel.runTurn(turn => link.read(uri, turn));

  return {
    ...channel.members(signal => {
      signal.addEventListener('abort', () => link.close());
      // After a restore or a reconnection, it would replace what the user has entered.
      if (options.resource && !link.surfaces.size) void readResource(options.resource);
    }),
    readResource,
    callTool: (name, args) => channel.runTurn(turn => link.call({name, arguments: args}, turn)),
    send: async message => {
      // MCP has no place for an error report.
      if ('error' in message) return;
      await channel.runTurn(async turn => {
        const action = actionOf(message);
        if (action) return link.act(action, turn);
        if ('callAgentFunction' in message) return link.callFunction(message, turn);
        throw new A2uiTransportError("MCP cannot carry the result of a renderer's function.");
      });
    },
    ask: (text, {files = []} = {}) =>
      void channel.runTurn(async turn => {
        if (!options.ask) throw new A2uiTransportError('Give mcpTransport the option `ask`.');
        await link.call(options.ask(text, files), turn);
      }),
    save: () => link.surfaces.save(),
    restore: saved => link.surfaces.restore(saved),
  };
}
