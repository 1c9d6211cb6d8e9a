const urlAttributes = ['src', 'srcset', 'poster', 'data', 'action', 'background', 'xlink:href'];

/** What on a page could run code or cause a request. */
export function hazardsIn(root: Element): string[] {
  return [...root.querySelectorAll('*')].flatMap(element => {
    if (element.matches('script, iframe, object, embed, link, base, form, style'))
      return [element.localName];
    return [...element.attributes].flatMap(({name, value}) => {
      const isHazard =
        name.startsWith('on') ||
        (urlAttributes.includes(name) && !value.startsWith('data:')) ||
        (name === 'href' &&
          !(
            element.matches('a[rel="noopener noreferrer"]') && /^(https?|mailto|tel):/.test(value)
          )) ||
        (['style', 'fill', 'stroke'].includes(name) && /(url|image-set)\((?!["']?#)/i.test(value));
      return isHazard ? [`${element.localName} ${name}=${value}`] : [];
    });
  });
}

// When a field shows its errors depends on how it was touched, which no snapshot holds.
const transient = 'mat-error, mat-hint, a2ui-field-messages, .mat-mdc-form-field-subscript-wrapper';

/** What a page shows, without generated ids and classes. */
export function outline(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(transient)) return '';
  const {value, checked, disabled} = node as HTMLInputElement;
  const attributes = ['href', 'src', 'aria-label', 'data-state'].map(name =>
    node.getAttribute(name),
  );
  const details = [value, checked, disabled, ...attributes].filter(Boolean).join(' ');
  return `<${node.localName} ${details}>${[...node.childNodes].map(outline).join('')}</>`;
}
