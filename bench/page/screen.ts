/** Waits until the browser has drawn a frame. */
export function nextFrame(): Promise<void> {
  return new Promise(resolve =>
    requestAnimationFrame(() => {
      const {port1, port2} = new MessageChannel();
      port1.onmessage = () => resolve();
      port2.postMessage(null);
    }),
  );
}

/** The page's text nodes in order, those in shadow roots too. */
function* textNodes(parent: Node): Generator<Text> {
  const {shadowRoot} = parent as Element;
  if (shadowRoot) yield* textNodes(shadowRoot);
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) yield node;
    else if (node.nodeName !== 'STYLE') yield* textNodes(node);
  }
}

function boxOf(node: Text): DOMRect {
  const range = document.createRange();
  range.selectNode(node);
  return range.getBoundingClientRect();
}

/** Whether a text is laid out. */
export function shows(text: string): boolean {
  for (const node of textNodes(document.body)) {
    if (node.data.trim().endsWith(text)) return boxOf(node).height > 0;
  }
  return false;
}

/** Whether "`prefix` 0", "`prefix` 1" and so on are laid out with no gap, to the end of the screen. */
export function fillsScreen(prefix: string, count: number): boolean {
  let next = 0;
  let top = 0;
  for (const node of textNodes(document.body)) {
    if (node.data.trim() !== `${prefix} ${next}`) continue;
    const box = boxOf(node);
    const pitch = next ? box.top - top : 0;
    top = box.top;
    if (!box.height) return false;
    if (++next === count || top + pitch >= innerHeight) return true;
  }
  return false;
}

/** The page's last text that starts with a prefix. Unlike a count, it is quick enough for each frame. */
export function lastText(prefix: string, parent: Node = document.body): string | undefined {
  for (let node = parent.lastChild; node; node = node.previousSibling) {
    const text = node instanceof Text ? node.data.trim() : lastText(prefix, node);
    if (text?.startsWith(prefix)) return text;
  }
  const {shadowRoot} = parent as Element;
  return shadowRoot ? lastText(prefix, shadowRoot) : undefined;
}

/** How many texts start with a prefix. */
export function countTexts(prefix: string): number {
  let count = 0;
  for (const node of textNodes(document.body)) if (node.data.trim().startsWith(prefix)) count++;
  return count;
}

/** Draws frames until a condition holds. */
export async function drawUntil(condition: () => boolean): Promise<void> {
  const deadline = performance.now() + 60_000;
  do await nextFrame();
  while (!condition() && performance.now() < deadline);
  if (!condition()) throw new Error(`The page never showed its content: ${condition}`);
}
