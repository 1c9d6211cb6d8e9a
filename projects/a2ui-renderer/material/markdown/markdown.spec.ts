import {TestBed} from '@angular/core/testing';
import {screen} from '@testing-library/dom';
import {provideA2ui, withTrustedUrls} from 'a2ui-renderer';
import {A2uiMarkdown} from 'a2ui-renderer/material';
import fc from 'fast-check';
import {press} from '../../tests/test-support/user';

async function show(text: string) {
  const fixture = TestBed.createComponent(A2uiMarkdown);
  const element: HTMLElement = fixture.nativeElement;
  const set = (next: string) => {
    fixture.componentRef.setInput('text', next);
    fixture.detectChanges();
    return element.innerHTML;
  };
  set(text);
  await fixture.whenStable();
  return {element, set};
}

describe('A2uiMarkdown', () => {
  const trusted = `${location.origin}/trusted/`;

  beforeEach(() => {
    TestBed.configureTestingModule({providers: [provideA2ui(withTrustedUrls(trusted))]});
  });

  it('draws blocks and inline styles as their elements', async () => {
    const {element} = await show(
      '## A\n*b* **c** ~~d~~ `e`\nf\n\n3. g\n\n> h\n\n```js\ni\n```\n---',
    );
    expect(element.innerHTML).toBe(
      '<h2>A</h2><p><em>b</em> <strong>c</strong> <s>d</s> <code>e</code><br>f</p>' +
        '<ol start="3"><li><bdi>g</bdi></li></ol><blockquote><p>h</p></blockquote>' +
        '<pre><code>i\n</code></pre><hr>',
    );
  });

  it('draws a table that the keyboard can scroll', async () => {
    await show('| Item | Sum |\n|---|--:|\n| Tea | 3 |');
    expect(screen.getByRole('cell', {name: '3'}).dataset['align']).toBe('right');
    await press('{Tab}');
    expect(document.activeElement).toBe(screen.getByRole('table').parentElement);
  });

  it('keeps HTML as text', async () => {
    const html = '<img src=x onerror=alert(1)><script>alert(1)</script>';
    const {element} = await show(html);
    expect(element.innerText).toBe(html);
  });

  it('links only to safe URLs, and tells them nothing', async () => {
    const {element} = await show('[a](https://example.com) [b](javascript:alert(1)) [c](data:,x)');
    const link = screen.getByRole<HTMLAnchorElement>('link');
    expect([link.href, link.rel]).toEqual(['https://example.com/', 'noopener noreferrer']);
    expect(element.innerText).toBe('a b c');
  });

  it('loads a trusted image at once, and another when the user asks', async () => {
    const {element} = await show(`![Logo](${trusted}a.png) ![Chart](${location.origin}/b.png)`);
    const loaded = () => [...element.querySelectorAll('img')].map(image => image.alt);
    expect(loaded()).toEqual(['Logo']);
    expect(screen.getByRole('button').innerText).toContain(location.hostname);

    await press('{Tab}{Enter}');
    expect(loaded()).toEqual(['Logo', 'Chart']);
    expect(element.contains(document.activeElement)).toBeTrue();
  });

  it('puts no button inside a link', async () => {
    await show(`[![Build](${location.origin}/b.png)](https://example.com)`);
    expect(screen.getByRole('link', {name: 'Build'}).querySelector('button, img')).toBeNull();
  });

  it('keeps what is on screen when text is appended', async () => {
    const start = '# Title\n\nFirst\n\n- one\n- tw';
    const {element, set} = await show(start);
    const before = [...element.querySelectorAll('*')];

    set(`${start}o\n- three\n\nLast`);
    expect(before.every(node => element.contains(node))).toBeTrue();
    expect(screen.getAllByRole('listitem').map(item => item.innerText)).toEqual([
      'one',
      'two',
      'three',
    ]);
  });

  it('draws the same page however a text is streamed', async () => {
    const pieces = [
      '\n',
      '\n',
      '\n\n',
      '\r\n',
      'a',
      ' ',
      '  ',
      '- ',
      '1. ',
      '> ',
      '# ',
      '```',
      '**',
    ];
    const more = ['|a|b|\n', '|-|-|', '---', '===', '[a](https://example.com)', '`', '_'];
    const streamed = await show('');
    const whole = await show('');

    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...pieces, ...more), {maxLength: 40, size: 'max'}),
        parts => {
          const text = parts.join('');
          for (let end = 0; end < text.length; end++) streamed.set(text.slice(0, end));
          whole.set('unrelated\n\ntext\n\nhere');
          expect(streamed.set(text)).withContext(JSON.stringify(text)).toBe(whole.set(text));
        },
      ),
      {seed: 1, numRuns: 300},
    );
  });

  it('loses no text that nests too deeply', async () => {
    const {element} = await show(`Top\n\n${'> '.repeat(40)}Deep`);
    expect(element.textContent).toContain('Deep');
  });

  it('bounds nesting', async () => {
    const {element, set} = await show('');
    for (const text of [
      '>'.repeat(9000),
      '- '.repeat(9000),
      '*a '.repeat(9000) + 'b* '.repeat(9000),
    ]) {
      set(text);
      expect(element.querySelector(Array(60).fill('*').join('>'))).toBeNull();
    }
    expect(element.textContent).toContain('a b');
  });

  it('shows an outsize text or table as it is', async () => {
    const {element, set} = await show('');
    const table = `${'|a'.repeat(500)}\n${'|-'.repeat(500)}\n${'a\n'.repeat(500)}`;
    for (const text of ['**a** '.repeat(50_000), table]) {
      set(text);
      expect(element.querySelector('pre')?.textContent === text).toBeTrue();
    }
  });
});
