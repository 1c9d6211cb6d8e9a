import type {Page} from '@playwright/test';

const uri = 'https://a2ui.org/a2a-extension/a2ui/v0.8';
const surfaceId = 'booking';
const literal = (literalString: string) => ({literalString});

const form = [
  {beginRendering: {surfaceId, root: 'root'}},
  {
    surfaceUpdate: {
      surfaceId,
      components: [
        {id: 'root', component: {Column: {children: {explicitList: ['name', 'book']}}}},
        {id: 'name', component: {TextField: {label: literal('Guest'), text: {path: '/name'}}}},
        {id: 'label', component: {Text: {text: literal('Book')}}},
        {
          id: 'book',
          component: {
            Button: {
              child: 'label',
              action: {name: 'book', context: [{key: 'name', value: {path: '/name'}}]},
            },
          },
        },
      ],
    },
  },
];

/** Stands in for another team's A2A 0.3 agent, which answers any question with a v0.8 form. */
export async function useForeignAgent(page: Page, answer?: () => object[]) {
  const received: {contextId?: string; parts: {data?: {userAction?: {context: unknown}}}[]}[] = [];
  await page.route('**/agent/.well-known/*', route =>
    route.fulfill({
      json: {
        name: 'Table bookings',
        description: 'Books tables.',
        protocolVersion: '0.3.0',
        version: '1',
        url: 'http://localhost/agent',
        capabilities: {extensions: [{uri}]},
        defaultInputModes: ['text'],
        defaultOutputModes: ['text'],
        skills: [
          {id: 'book', name: 'Book', description: '', tags: [], examples: ['A table, please']},
        ],
      },
    }),
  );
  await page.route('**/agent', route => {
    const {id, params} = route.request().postDataJSON();
    received.push(params.message);
    const parts =
      params.message.parts[0].data && !answer
        ? [{kind: 'text', text: 'Booked.'}]
        : (answer?.() ?? form).map(data => ({
            kind: 'data',
            data,
            metadata: {mimeType: 'application/json+a2ui'},
          }));
    const result = {
      kind: 'message',
      role: 'agent',
      messageId: `m${received.length}`,
      contextId: 'c1',
      parts,
    };
    return route.fulfill({json: {jsonrpc: '2.0', id, result}});
  });
  return received;
}

/** Holds back every message to the agent, until the returned function is called. */
export async function holdAgent(page: Page) {
  let release!: () => void;
  const released = new Promise<void>(resolve => (release = resolve));
  await page.route('**/agent', route => released.then(() => route.fallback()));
  return release;
}
