import {bootstrapApplication} from '@angular/platform-browser';
import {createAppConfig} from './app-config';
import {App} from './shell/app';

createAppConfig()
  .then(config => bootstrapApplication(App, config))
  .catch((error: unknown) => {
    console.error(error);
    document.querySelector('rizz-app')!.textContent = `RizzCharts could not start. ${error}`;
  });
