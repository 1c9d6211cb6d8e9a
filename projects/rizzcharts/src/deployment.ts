/** What `config.json` holds. */
export interface Deployment {
  readonly agent: {readonly protocol: 'a2a' | 'ag-ui'; readonly url: string};
  readonly googleMaps?: {readonly apiKey: string; readonly mapId: string};
}

/** Reads `config.json`. What it leaves out, or all if it is absent, takes the default. */
export async function loadDeployment(): Promise<Deployment> {
  const response = await fetch('config.json');
  // A host that lacks the file may answer with the app's own page.
  const isPage = response.headers.get('Content-Type')?.includes('html');
  const given: Partial<Deployment> =
    response.ok && !isPage
      ? await response.json().catch((error: unknown) => {
          throw new Error(`config.json is not JSON: ${error}`);
        })
      : {};
  return {...given, agent: {protocol: 'a2a', url: '/agent', ...given.agent}};
}
