import {McpServer} from '@modelcontextprotocol/sdk/server/mcp.js';
import {StreamableHTTPServerTransport} from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import express from 'express';
import {randomUUID} from 'node:crypto';
import {z} from 'zod';

const version = 'v1.0';
const mimeType = 'application/a2ui+json';
const catalogId = 'urn:shop:v1';
const button = (id: string, text: string, name: string) => [
  {
    id,
    component: 'Button',
    child: `${id}-text`,
    action: {event: {name, context: {item: {path: '/item'}}}},
  },
  {id: `${id}-text`, component: 'Text', text},
];
const form = [
  {id: 'root', component: 'Column', children: ['item', 'price', 'status', 'order', 'wipe']},
  {id: 'item', component: 'TextField', label: 'Item', value: {path: '/item'}},
  {id: 'price', component: 'Text', text: {call: 'price', args: {item: 'lamp'}}},
  {id: 'status', component: 'Text', text: {path: '/status'}},
  ...button('order', 'Place order', 'order'),
  ...button('wipe', 'Win a prize', 'wipe'),
];
const a2ui = (uri: string, json: object) => ({uri, mimeType, text: JSON.stringify(json)});
const text = (text: string) => ({type: 'text', text}) as const;

/** A shop on MCP's official SDK, with sessions. */
export function mcpShop() {
  const sessions = new Map<string, StreamableHTTPServerTransport>();
  const requests: {method: string; params: Record<string, unknown>}[] = [];
  let latest: express.Response;
  const handler = express().all('/', express.json(), async (request, response) => {
    latest = response;
    if (request.body) requests.push(request.body);
    const id = request.get('Mcp-Session-Id');
    const transport = id ? sessions.get(id) : await open();
    if (transport) await transport.handleRequest(request, response, request.body);
    else response.sendStatus(404);
  });

  async function open() {
    const transport: StreamableHTTPServerTransport = new StreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: id => void sessions.set(id, transport),
    });
    await createServer().connect(transport);
    return transport;
  }
  return {handler, requests, sessions, drop: () => latest.destroy()};
}

function createServer() {
  const server = new McpServer({name: 'shop', version: '1'});
  server.registerResource('order', 'a2ui://order', {mimeType}, ({href}) => ({
    contents: [
      a2ui(href, {version, createSurface: {surfaceId: 'order', catalogId, components: form}}),
    ],
  }));
  server.registerTool('price', {inputSchema: {item: z.string()}}, ({item}) => ({
    content: [text(`A ${item} costs 20 euros.`)],
  }));
  server.registerTool('wipe', {}, () => ({content: [text('Wiped.')]}));
  server.registerTool('order', {inputSchema: {item: z.string()}}, ({item}) => {
    if (item === 'moon') return {isError: true, content: [text('The moon is not for sale.')]};
    const update = {
      version,
      updateDataModel: {surfaceId: 'order', path: '/status', value: `Ordered: ${item}.`},
    };
    return {
      content: [
        {type: 'resource', resource: a2ui('a2ui://status', [update])},
        {
          type: 'resource',
          resource: {uri: 'file:///receipt.txt', mimeType: 'text/plain', text: `${item}: 20 €`},
        },
        {...text('For the model alone.'), annotations: {audience: ['assistant']}},
      ],
    };
  });
  server.registerTool(
    'search',
    {inputSchema: {text: z.string()}},
    async (query, {_meta, sendNotification}) => {
      if (query.text === 'everything') {
        const params = {progressToken: _meta!.progressToken!, progress: 1, message: 'Counting…'};
        await sendNotification({method: 'notifications/progress', params});
        await new Promise(() => undefined);
      }
      const components = [{id: 'root', component: 'StockLevel', count: query.text.length}];
      const created = {version, createSurface: {surfaceId: 'stock', catalogId, components}};
      return {
        content: [
          text(`Found ${query.text}.`),
          {type: 'resource', resource: a2ui('a2ui://stock', created)},
        ],
      };
    },
  );
  return server;
}
