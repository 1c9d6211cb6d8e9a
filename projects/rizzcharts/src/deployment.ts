import {InjectionToken} from '@angular/core';

/** What `config.json` holds. */
export interface Deployment {
  readonly agent: {readonly protocol: 'a2a' | 'ag-ui'; readonly url: string};
  readonly googleMaps?: {readonly apiKey: string; readonly mapId: string};
  /** Who has signed in, where the server asks for that. `signOutUrl` takes a POST. */
  readonly session?: {
    readonly user: string;
    readonly signInUrl: string;
    readonly signOutUrl: string;
  };
}

/** The deployment that the app started in. */
export const DEPLOYMENT = new InjectionToken<Deployment>('DEPLOYMENT');

/** Requests `config.json`, which a server with sign-in refuses to a stranger. */
export function fetchDeployment(): Promise<Response> {
  return fetch('config.json');
}

/** Reads `config.json`. What it leaves out, or all if it is absent, takes the default. */
export async function loadDeployment(): Promise<Deployment> {
  const response = await fetchDeployment();
  // Going on without it would start the app for nobody in particular.
  if (response.status === 401 || response.status >= 500)
    throw new Error(`config.json was refused (${response.status}). Reload the page.`);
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
