import {screen} from '@testing-library/dom';
import {components, data, surface} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {boxes} from '../test-support/layout';

async function show(text: string, variant = 'body') {
  const {element} = await renderSurface(surface([{id: 'root', component: 'Text', text, variant}]));
  return element.querySelector<HTMLElement>('a2ui-text')!;
}

describe('Text', () => {
  const labels = ['+', '-', '*', '#', '1.', '1. Mix', '- 5%', '> 5', '---', '#1 seller', 'a_b_c'];
  for (const label of [...labels, '4 * 3 * 2', '**** 4242', '<b>AT&T</b>', 'Two\nlines']) {
    it(`shows ${JSON.stringify(label)} as it is, without the parser`, async () => {
      const text = await show(label);
      expect(text.innerText).toBe(label);
      expect(text.children.length).toBe(0);
    });
  }

  for (const level of [1, 2, 3, 4, 5]) {
    it(`makes h${level} a heading`, async () => {
      await show('Title', `h${level}`);
      expect(screen.getByRole('heading', {name: 'Title'}).tagName).toBe(`H${level}`);
    });
  }

  it('reads a Markdown heading without the parser', async () => {
    const text = await show('### Title');
    expect(text.querySelector('h3')?.innerText).toBe('Title');
    expect(text.querySelector('a2ui-markdown')).toBeNull();
  });

  it('makes one heading of a hint and a hash mark together', async () => {
    const text = await show('# A *fine* day', 'h2');
    expect(screen.getByRole('heading', {level: 2}).innerText).toBe('A fine day');
    expect(text.querySelector('h1')).toBeNull();
    expect(text.querySelector('em')?.innerText).toBe('fine');
  });

  it('draws no heading before its text arrives', async () => {
    await show('## ');
    expect(screen.queryByRole('heading')).toBeNull();
  });

  it('formats a numbered label without making it a list', async () => {
    const text = await show('2. **Stir** well');
    expect(text.innerText).toBe('2. Stir well');
    expect(text.querySelector('strong')?.innerText).toBe('Stir');
  });

  it('follows its data between plain text and Markdown', async () => {
    const root = {id: 'root', component: 'Text', text: {path: '/text'}};
    const {element, send} = await renderSurface(surface([root], {text: 'Plain'}));

    await send([data('/text', '- One\n- Two')]);
    expect(screen.getAllByRole('listitem').map(item => item.innerText)).toEqual(['One', 'Two']);

    await send([data('/text', 'Plain again')]);
    expect(element.innerText).toBe('Plain again');

    await send([components({...root, variant: 'h4'})]);
    expect(screen.getByRole('heading', {name: 'Plain again'})).toBeTruthy();
  });

  it('breaks a long word in a row, and leaves its neighbour whole', async () => {
    const {element} = await renderSurface(
      surface([
        {id: 'root', component: 'Row', children: ['word', 'price']},
        {id: 'word', component: 'Text', text: 'x'.repeat(500)},
        {id: 'price', component: 'Text', text: '$12.00'},
      ]),
    );
    const [, price] = boxes('a2ui-text');
    expect(price.height).toBe(20);
    expect(price.right).toBeLessThanOrEqual(element.getBoundingClientRect().right + 1);
  });

  it("takes a button's type and colour, and puts no link in it", async () => {
    await renderSurface(
      surface([
        {
          id: 'root',
          component: 'Button',
          variant: 'primary',
          child: 'label',
          action: {event: {name: 'go'}},
        },
        {id: 'label', component: 'Text', variant: 'caption', text: '[Go](https://example.com)'},
      ]),
    );
    const label = getComputedStyle(screen.getByText('Go'));
    const button = getComputedStyle(screen.getByRole('button'));
    expect([label.color, label.fontSize]).toEqual([button.color, button.fontSize]);
    expect(screen.queryByRole('link')).toBeNull();
  });

  for (const text of ['Title\n\nA paragraph.', '## Title\nA paragraph.']) {
    it(`makes a heading of the first line of ${JSON.stringify(text)} alone`, async () => {
      const {element} = await renderSurface(
        surface([{id: 'root', component: 'Text', variant: 'h1', text}]),
      );
      expect([...element.querySelectorAll('h1, p')].map(block => block.textContent)).toEqual([
        'Title',
        'A paragraph.',
      ]);
    });
  }

  it('reads <br> as a line break, but not in code', async () => {
    const {element} = await renderSurface(
      surface([{id: 'root', component: 'Text', text: 'a<BR/>b `<br>`'}]),
    );
    expect(element.innerText.trim()).toBe('a\nb <br>');
  });

  const texts = ['Hello!', '# Hello!', '*Hi* there!', 'One\n\n- Two!', 'a|b\n-|-\nc|Hello!'];
  for (const root of [
    ...texts.map(text => ({component: 'Text', text})),
    {component: 'Slider', label: 'Pick!', value: 1, max: 5},
    {component: 'ChoicePicker', label: 'Pick!', value: [], options: []},
    {
      component: 'ChoicePicker',
      displayStyle: 'chips',
      value: [],
      options: [{label: 'Yes!', value: 'a'}],
    },
    {component: 'CheckBox', label: 'A', value: true, checks: [{condition: false, message: 'No!'}]},
  ]) {
    it(`keeps the punctuation of ${JSON.stringify(root)} at its end in a right-to-left page`, async () => {
      const {element, send} = await renderSurface([]);
      element.dir = 'rtl';
      await send(surface([{id: 'root', ...root}]));
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      while (walker.nextNode() && !walker.currentNode.nodeValue!.includes('!'));
      const node = walker.currentNode;
      const [letter, mark] = [2, 1].map(fromEnd => {
        const range = new Range();
        range.setStart(node, node.nodeValue!.trimEnd().length - fromEnd);
        range.setEnd(node, range.startOffset + 1);
        return range.getBoundingClientRect().left;
      });
      expect(mark).toBeGreaterThan(letter);
      expect(letter).toBeGreaterThan(innerWidth / 2);
    });
  }
});
