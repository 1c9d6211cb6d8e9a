import type {Injector} from '@angular/core';
import {materialCatalog} from 'a2ui-renderer/material';
import {
  businessComponents as business,
  implementComponent,
  type ComponentDefinition,
} from 'a2ui-renderer/protocol';

/** The components that lay a flow out and report on it, each with its class. */
export function flowComponents(): ComponentDefinition[] {
  return [
    ...extendedComponents(),
    implementComponent(business.Stepper, {
      load: () => import('./stepper/stepper').then(m => m.A2uiStepper),
    }),
    implementComponent(business.Accordion, {
      load: () => import('./accordion/accordion').then(m => m.A2uiAccordion),
    }),
    implementComponent(business.Grid, {load: () => import('./grid/grid').then(m => m.A2uiGrid)}),
    implementComponent(business.If, {load: () => import('./if/if').then(m => m.A2uiIf)}),
    implementComponent(business.Alert, {
      load: () => import('./alert/alert').then(m => m.A2uiAlert),
    }),
    implementComponent(business.Badge, {
      load: () => import('./badge/badge').then(m => m.A2uiBadge),
    }),
    implementComponent(business.Progress, {
      load: () => import('./progress/progress').then(m => m.A2uiProgress),
    }),
    implementComponent(business.Metric, {
      load: () => import('./metric/metric').then(m => m.A2uiMetric),
    }),
  ];
}

/** The standard classes serve as they are, since the renderer acts on `disabled` and `confirm`. */
function extendedComponents(): ComponentDefinition[] {
  return Object.values<ComponentDefinition>(business).flatMap(({name, props, ask}) => {
    const standard = materialCatalog.components.get(name);
    return standard ? {...standard, props, ask: ask && askInDialog} : [];
  });
}

async function askInDialog(question: () => string, injector: unknown): Promise<boolean> {
  return (await import('./confirm/confirm-dialog')).askInDialog(question, injector as Injector);
}
