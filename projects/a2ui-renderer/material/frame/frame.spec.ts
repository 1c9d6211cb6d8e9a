import {screen, waitFor} from '@testing-library/dom';
import {withoutAgentStyles, withTrustedUrls} from 'a2ui-renderer';
import {basicCatalog} from 'a2ui-renderer/protocol';
import {components} from '../../tests/test-support/messages';
import {renderSurface} from '../../tests/test-support/render-surface';
import {click} from '../../tests/test-support/user';

/** A v0.8 surface with a Modal, whose trigger reads `id` and whose content reads `id content`. */
function styled(id: string, styles: object) {
  const text = (literalString: string) => ({Text: {text: {literalString}}});
  const list = [
    {id: 'root', component: {Modal: {entryPointChild: 'trigger', contentChild: 'content'}}},
    {id: 'trigger', component: text(id)},
    {id: 'content', component: text(`${id} content`)},
  ];
  return [
    {surfaceUpdate: {surfaceId: id, components: list}},
    {beginRendering: {surfaceId: id, root: 'root', styles}},
  ];
}

const styleOf = (text: string) => getComputedStyle(screen.getByText(text));
const primaryOf = (text: string) => styleOf(text).getPropertyValue('--mat-sys-primary');
const [hostPrimary, lightRed, darkRed] = ['#005cbb', '#c00100', '#ffb4a8'];
const red = {primaryColor: '#ff0000'};

function becomes(text: string, primary: string) {
  return waitFor(() => {
    if (primaryOf(text) !== primary) throw new Error(`The primary colour is ${primaryOf(text)}.`);
  });
}

describe("A surface's theme", () => {
  afterEach(() => document.body.removeAttribute('style'));

  it("is the host's, with a fallback font", async () => {
    await renderSurface(styled('a', {}));
    await click('button', 'a');
    for (const text of ['a', 'a content']) {
      expect(primaryOf(text)).toBe(hostPrimary);
      expect(styleOf(text).fontFamily).toBe('Roboto, system-ui, sans-serif');
    }
  });

  it('stays inside the surface, and reaches its dialog', async () => {
    await renderSurface([
      ...styled('a', {...red, font: 'Comic Neue, cursive'}),
      ...styled('b', {primaryColor: '#00ff00'}),
      ...styled('c', {}),
    ]);
    await click('button', 'a');

    expect(['a', 'a content', 'c'].map(primaryOf)).toEqual([lightRed, lightRed, hostPrimary]);
    expect([lightRed, hostPrimary]).not.toContain(primaryOf('b'));
    expect(styleOf('a').fontFamily).toBe('"Comic Neue", cursive, Roboto, system-ui, sans-serif');
    expect(styleOf('a content').fontFamily).toBe(styleOf('a').fontFamily);
    expect(styleOf('b').fontFamily).not.toContain('Comic');
  });

  it('is dark under a dark theme that sets no color-scheme', async () => {
    document.body.style.setProperty('--mat-sys-background', '#101414');
    await renderSurface(styled('a', red));
    expect(primaryOf('a')).toBe(darkRed);
  });

  it('follows the host between light and dark, also while hidden', async () => {
    const {style} = document.body;
    style.setProperty('--mat-sys-background', 'light-dark(white, oklch(0.2 0 0))');
    await renderSurface(styled('a', red));
    expect(primaryOf('a')).toBe(lightRed);

    style.colorScheme = 'dark';
    await becomes('a', darkRed);

    style.display = 'none';
    document.body.getBoundingClientRect();
    style.colorScheme = 'light';
    style.display = '';
    await becomes('a', lightRed);
  });

  it('follows new styles, and leaves nothing behind', async () => {
    const sheets = document.adoptedStyleSheets.length;
    const {send} = await renderSurface(styled('a', {primaryColor: '#00ff00'}));
    await send(styled('a', red));
    expect(primaryOf('a')).toBe(lightRed);

    await send([{deleteSurface: {surfaceId: 'a'}}]);
    expect(document.adoptedStyleSheets.length).toBe(sheets);
  });

  it('takes a font name as a name and nothing more', async () => {
    await renderSurface(styled('a', {font: 'x"; } body { background: url(/leak) } \\'}));
    expect(styleOf('a').fontFamily).toMatch(/^"[\w ]+", Roboto, system-ui, sans-serif$/);
  });

  it('can be refused by the host', async () => {
    await renderSurface(styled('a', {...red, font: 'cursive'}), {features: [withoutAgentStyles()]});
    expect(primaryOf('a')).toBe(hostPrimary);
    expect(styleOf('a').fontFamily).not.toContain('cursive');
  });
});

describe("An agent's byline", () => {
  const iconUrl = `${location.origin}/favicon.ico`;
  const theme = {agentDisplayName: 'Table Finder', iconUrl};
  const messages = [
    {version: 'v0.9', createSurface: {surfaceId: 's', catalogId: basicCatalog.id, theme}},
    components({id: 'root', component: 'Text', text: 'Hello'}),
  ];

  it('shows its name, and an initial for an untrusted icon', async () => {
    const {element} = await renderSurface(messages);
    expect(element.innerText.split(/\n+/)).toEqual(['T', 'Table Finder', 'Hello']);
    expect(element.querySelector('img')).toBeNull();
  });

  it('shows a trusted icon', async () => {
    const {element} = await renderSurface(messages, {features: [withTrustedUrls(iconUrl)]});
    expect(element.querySelector('img')?.src).toBe(iconUrl);
  });
});
