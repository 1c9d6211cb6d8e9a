import type {CssVariables} from './palette';

/** Sets variables on a class, in a way that no CSP forbids. Returns the function that undoes it. */
export function adoptVariables(
  document: Document,
  className: string,
  variables: CssVariables,
): () => void {
  const sheet = new CSSStyleSheet();
  sheet.insertRule(`.${className} {}`);
  const {style} = sheet.cssRules[0] as CSSStyleRule;
  for (const [name, value] of Object.entries(variables)) style.setProperty(name, value);

  document.adoptedStyleSheets.push(sheet);
  return () => {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter(other => other !== sheet);
  };
}
