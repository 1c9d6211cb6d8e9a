const linkProtocols = ['http:', 'https:', 'mailto:', 'tel:'];

/** A link's URL as the browser reads it, or nothing unless it is `http`, `https`, `mailto` or `tel`. */
export function safeLink(url: string): string | undefined {
  if (!URL.canParse(url)) return undefined;
  const {protocol, href} = new URL(url);
  return linkProtocols.includes(protocol) ? href : undefined;
}
