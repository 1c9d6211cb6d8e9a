/** Runs in the page. It lists in `flickers` what a surface loses of the server's DOM, however briefly. */
export function watchServerDom() {
  const flickers = new Set<string>();
  Object.assign(window, {flickers});

  function looksOf(element: Element) {
    // Markdown is drawn again from its source, which must give the same.
    if (element.matches('a2ui-markdown')) return element.innerHTML;
    if (element.matches('a2ui-frame'))
      return String(element.getAttribute('style')?.includes('--mat-sys-primary'));
    if (element instanceof HTMLInputElement) return `${element.value} ${element.checked}`;
    const texts = [...element.childNodes].filter(node => node instanceof Text);
    return texts.map(text => text.data).join('');
  }

  // This fires when the page has been parsed, before its modules run.
  document.addEventListener(
    'readystatechange',
    () => {
      // Material keeps a hidden <mat-tab> on a server alone.
      const elements = document.querySelectorAll(
        'a2ui-surface, a2ui-surface :not(a2ui-markdown *, a2ui-spacer, mat-tab)',
      );
      const drawn = new Map([...elements].map(element => [element, looksOf(element)]));

      new MutationObserver(() => {
        for (const [element, looks] of drawn) {
          const name = `<${element.localName} class="${element.getAttribute('class') ?? ''}">`;
          if (!element.isConnected) flickers.add(`${name} was removed`);
          else if (looksOf(element) !== looks)
            flickers.add(`${name} went from "${looks}" to "${looksOf(element)}"`);
        }
        for (const placeholder of document.querySelectorAll('a2ui-placeholder')) {
          if (drawn.size && !drawn.has(placeholder)) flickers.add('A placeholder appeared');
        }
      }).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    },
    {once: true},
  );
}
