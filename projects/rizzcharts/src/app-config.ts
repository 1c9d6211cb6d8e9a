import {LOCALE_ID, provideBrowserGlobalErrorListeners, type ApplicationConfig} from '@angular/core';
import {provideRouter, RouteReuseStrategy} from '@angular/router';
import {provideA2ui, withCatalog} from 'a2ui-renderer';
import {withGoogleMaps} from 'a2ui-renderer/maps';
import {CREATE_TRANSPORT, loadTransport, REQUEST_OPTIONS, requestOptions} from './agent/transport';
import {catalog} from './catalog';
import {DEPLOYMENT, loadDeployment} from './deployment';
import {loadLanguage} from './language/language';
import {STRINGS} from './language/strings';
import {PagePerAddress, routes} from './routes';

/** Sets the app up for its deployment's agent and its user's language. */
export async function createAppConfig(): Promise<ApplicationConfig> {
  const [deployment, language] = await Promise.all([loadDeployment(), loadLanguage()]);
  const {agent, googleMaps} = deployment;
  const options = requestOptions(deployment, language);
  return {
    providers: [
      provideBrowserGlobalErrorListeners(),
      provideRouter(routes),
      provideA2ui(
        withCatalog(catalog),
        ...language.features,
        ...(googleMaps ? [withGoogleMaps(googleMaps)] : []),
      ),
      {provide: RouteReuseStrategy, useClass: PagePerAddress},
      {provide: DEPLOYMENT, useValue: deployment},
      {provide: LOCALE_ID, useValue: language.locale},
      {provide: STRINGS, useValue: language.strings},
      {provide: REQUEST_OPTIONS, useValue: options},
      {provide: CREATE_TRANSPORT, useValue: await loadTransport(agent, language, options)},
    ],
  };
}
