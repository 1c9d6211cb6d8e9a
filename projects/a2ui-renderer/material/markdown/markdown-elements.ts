import type {A2uiUrlPolicy} from 'a2ui-renderer';
import type {MarkdownElement} from './markdown-parser';

/** What it takes to turn parsed Markdown into elements. */
export interface DrawingContext {
  readonly document: Document;
  readonly policy: A2uiUrlPolicy;
  readonly labels: {readonly loadImage: string; readonly linkUnavailable: string};
  /** False inside a button or a link, which must hold no other control. */
  readonly interactive: boolean;
}

/** Creates an element without its children. Every URL in Markdown passes the policy here. */
export function createElement(source: MarkdownElement, context: DrawingContext): HTMLElement {
  const {tag, detail = ''} = source;
  switch (tag) {
    case 'a': {
      if (!context.interactive) return element(context, 'span');
      const href = context.policy.link(detail);
      const title = context.labels.linkUnavailable;
      return href
        ? element(context, 'a', {href, target: '_blank', rel: 'noopener noreferrer'})
        : element(context, 'span', {class: 'a2ui-markdown-dead-link', title, tabindex: '-1'});
    }
    case 'img':
      return createImage(source, context);
    case 'segment':
      return element(context, 'span', {class: 'a2ui-segment'});
    case 'ol':
      return element(context, tag, detail ? {start: detail} : {});
    case 'th':
    case 'td':
      return element(context, tag, detail ? {'data-align': detail.split(':')[1]} : {});
    case 'table': {
      const scroller = element(context, 'div', {class: 'a2ui-markdown-table'});
      if (context.interactive) scroller.setAttribute('tabindex', '0');
      scroller.appendChild(element(context, tag));
      return scroller;
    }
    default:
      return element(context, tag);
  }
}

function createImage(
  {detail = '', alt = ''}: MarkdownElement,
  context: DrawingContext,
): HTMLElement {
  const holder = element(context, 'span', {class: 'a2ui-markdown-image', tabindex: '-1'});
  const media = context.policy.media(detail);
  const image = (src: string): HTMLElement =>
    element(context, 'img', {alt, referrerpolicy: 'no-referrer', loading: 'lazy', src});

  if (media?.trusted) {
    holder.appendChild(image(media.url));
  } else if (media && context.interactive) {
    const button = holder.appendChild(element(context, 'button', {type: 'button'}));
    button.textContent = [context.labels.loadImage, alt, media.host].filter(Boolean).join(' · ');
    button.addEventListener('click', () => {
      holder.replaceChild(image(media.url), button);
      holder.focus({preventScroll: true});
    });
  } else {
    return Object.assign(element(context, 'span'), {textContent: alt});
  }
  return holder;
}

function element(
  {document}: DrawingContext,
  tag: string,
  attributes: Record<string, string> = {},
): HTMLElement {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  return created;
}
