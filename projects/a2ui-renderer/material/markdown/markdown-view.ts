import type {EnvironmentInjector} from '@angular/core';
import {createElement, type DrawingContext} from './markdown-elements';
import {
  MarkdownParser,
  maxLength,
  verbatim,
  type MarkdownElement,
  type MarkdownNode,
} from './markdown-parser';
import {ElementBudget} from './element-budget';
import {addMarkdownStyles} from './markdown-styles';

interface Drawn {
  source: MarkdownNode;
  readonly node: Node;
  /** Where the children go: the node itself, or the table inside a scroller. */
  readonly content: Node;
  readonly children: Drawn[];
}

/** Keeps an element in step with a Markdown text, touching only the nodes that changed. */
export class MarkdownView {
  private readonly parser = new MarkdownParser();
  private readonly drawn: Drawn[] = [];
  private readonly budget: ElementBudget;

  constructor(
    private readonly host: HTMLElement,
    injector: EnvironmentInjector,
    private readonly context: DrawingContext,
  ) {
    addMarkdownStyles(injector);
    host.textContent = '';
    this.budget = new ElementBudget(context.policy, context.document);
  }

  show(text: string, inline: boolean): void {
    const fits = text.length <= maxLength && this.budget.take(text);
    const nodes = fits ? this.parser.parse(text, inline) : [verbatim(text)];
    this.patch(this.host, this.drawn, nodes, this.context);
  }

  destroy(): void {
    this.budget.release();
  }

  private patch(
    parent: Node,
    drawn: Drawn[],
    sources: readonly MarkdownNode[],
    context: DrawingContext,
  ): void {
    for (const {node} of drawn.splice(sources.length)) parent.removeChild(node);

    sources.forEach((source, index) => {
      const old: Drawn | undefined = drawn[index];
      if (old?.source === source) return;

      const item = old && isSameKind(old.source, source) ? old : create(source, context);
      item.source = source;
      if (typeof source === 'string') {
        item.node.nodeValue = source;
      } else {
        const inner = source.tag === 'a' ? {...context, interactive: false} : context;
        this.patch(item.content, item.children, source.children, inner);
      }

      if (!old) parent.appendChild(item.node);
      else if (item !== old) parent.replaceChild(item.node, old.node);
      drawn[index] = item;
    });
  }
}

function create(source: MarkdownNode, context: DrawingContext): Drawn {
  if (typeof source === 'string') {
    const node = context.document.createTextNode('');
    return {source, node, content: node, children: []};
  }
  const node = createElement(source, context);
  return {source, node, content: node.firstChild ?? node, children: []};
}

function isSameKind(a: MarkdownNode, b: MarkdownNode): boolean {
  if (typeof a === 'string' || typeof b === 'string') return typeof a === typeof b;
  return (['tag', 'detail', 'alt'] satisfies (keyof MarkdownElement)[]).every(
    key => a[key] === b[key],
  );
}
