/** Where an agent's card may be, likeliest first. `url` is the agent's address, or the card's. */
export function cardUrls(url: URL): URL[] {
  if (url.pathname.endsWith('.json')) return [url];
  return ['agent-card.json', 'agent.json'].map(name =>
    withPath(url, [...baseSegments(url), '.well-known', name]),
  );
}

/**
 * Where to send requests. They never leave the address that the app gave, whatever the card says:
 * a card behind a proxy names a host that the browser cannot reach, and a hostile one could
 * collect the app's credentials. So only the card's path counts, and it goes below that address.
 */
export function endpointFor(url: URL, advertised: string): URL {
  const base = baseSegments(url);
  const named = new URL(advertised, withPath(url, [...base, '']));
  const path = named.pathname.split('/').slice(1);
  // An agent that knows where it is mounted repeats the end of the address.
  let shared = Math.min(base.length, path.length);
  while (shared && base.slice(-shared).join('/') !== path.slice(0, shared).join('/')) shared--;
  const endpoint = withPath(url, [...base, ...path.slice(shared)]);
  endpoint.search ||= named.search;
  return endpoint;
}

function baseSegments({pathname}: URL): string[] {
  return pathname
    .replace(/(\/\.well-known)?\/[^/]*\.json$/, '')
    .split('/')
    .filter(Boolean);
}

function withPath(url: URL, segments: readonly string[]): URL {
  const copy = new URL(url);
  copy.pathname = `/${segments.join('/')}`;
  return copy;
}
