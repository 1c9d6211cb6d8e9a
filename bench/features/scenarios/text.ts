import {nextFrame} from '../../page/screen';
import {order, orderList, surface, text, times, tokensOf, update, words} from '../inputs';
import {check, checkShown, once, repeated, repeats, type Scenario} from '../scenario';

const sentence = (): string => `${words(5)} **${words(2)}** ${words(3)} \`${words(1)}\`.`;
const section = (): string =>
  `## ${words(3)}\n\n${times(3, sentence).join(' ')}\n\n- ${sentence()}\n- ${sentence()}\n\n${sentence()}\n\n`;

/** The start of a text, and what is repeated to make it long. */
const shapes = {
  sections: ['', section],
  list: ['', () => `- ${sentence()}\n`],
  table: ['| Name | Note |\n| - | - |\n', () => `| ${words(2)} | ${sentence()} |\n`],
  code: ['```\n', () => `${words(8)}\n`],
} as const;

function markdown(title: string, shape: keyof typeof shapes, inSurface = false): Scenario {
  return {
    title,
    size: 20_000,
    unit: 'characters',
    async *play(size) {
      const [start, more] = shapes[shape];
      let source: string = start;
      while (source.length < size) source += more();
      source += `${{sections: '', list: '- ', table: '| ', code: ''}[shape]}The end`;

      if (inSurface) host.ui.process(surface([text('root', {path: '/answer'})]));
      const show = (): void =>
        inSurface ? host.ui.process(update('/answer', source)) : host.markdown.set(source);
      yield once('mount', show, () => !!document.querySelector('a2ui-markdown code'));
      yield repeated('one more token', round => {
        source += ` t${round}`;
        show();
      });
      check(document.body.textContent.includes(`t${repeats - 1} t${repeats}`), 'the last token');
    },
  };
}

const chat: Scenario = {
  title: 'Chat',
  size: 300,
  unit: 'turns',
  async *play(size) {
    const {agent, conversation} = host;
    const answer = async (
      turn: number,
      tokens: string[],
      pause?: () => Promise<void>,
    ): Promise<void> => {
      conversation.ask(`Question ${turn}`);
      agent.event({type: 'turnStart'});
      for (const token of tokens) {
        agent.event({type: 'text', text: token});
        await pause?.();
      }
      if (turn % 2 === 0)
        agent.emit(surface(orderList, {orders: times(3, order)}, 'v0.9', `s${turn}`));
      agent.event({type: 'text', text: `\n\nAnswer ${turn}`});
      agent.event({type: 'turnEnd', outcome: 'completed'});
    };

    // Two real turns are the pattern for the history.
    const link = conversation.connect(agent);
    for (const turn of [0, 1]) await answer(turn, [section()]);
    link.unsubscribe();
    const pattern = conversation.snapshot();
    const [entry] = pattern.surfaces.surfaces as {surface: object}[];
    const history = JSON.stringify({
      ...pattern,
      turns: times(size, id => ({
        ...pattern.turns[id % 2],
        id,
        parts: [
          {text: section()},
          ...(id % 2 ? [] : [{surfaceKey: `${id + 1}`}]),
          {text: `Answer ${id}`},
        ],
      })),
      surfaces: {
        ...pattern.surfaces,
        surfaces: times(size / 2, half => ({
          ...entry,
          key: `${half * 2 + 1}`,
          surface: {...entry.surface, id: `s${half * 2}`},
        })),
      },
    });

    const load = (): void => {
      conversation.restore(JSON.parse(history));
      conversation.connect(agent);
      host.showsChat.set(true);
    };
    yield once('load', load, () => !!document.querySelector('a2ui-markdown h2'));
    checkShown(`Answer ${size - 1}`);
    checkShown('Order 2');

    const tokens = tokensOf(section()).slice(0, 30);
    yield once(
      'one more turn of 30 frames',
      () => answer(size, tokens, nextFrame),
      `Answer ${size}`,
    );

    let saved = '';
    yield once(
      'save as text',
      () => (saved = JSON.stringify(conversation.snapshot())),
      () => true,
    );
    check(saved.includes(`Answer ${size}`), 'the last turn in the snapshot');
  },
};

export const textScenarios: Record<string, Scenario> = {
  markdown: markdown('Markdown, sections', 'sections'),
  'markdown-text': markdown('Markdown, sections in a Text', 'sections', true),
  'markdown-list': markdown('Markdown, one list', 'list'),
  'markdown-table': markdown('Markdown, one table', 'table'),
  'markdown-code': markdown('Markdown, one code block', 'code'),
  chat,
};
