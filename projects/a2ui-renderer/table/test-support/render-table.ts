import {LOCALE_ID} from '@angular/core';
import {businessCatalog} from 'a2ui-renderer/business';
import {
  encodeDataUpdate,
  encodeSurface,
  type A2uiVersion,
  type Json,
  type JsonObject,
} from 'a2ui-renderer/protocol';
import type {A2uiScriptedAgent} from 'a2ui-renderer/testing';
import {renderDashboard} from '../../private/test-support/render-visual';

export const versions: A2uiVersion[] = ['v0.8', 'v0.9', 'v1.0'];

interface Options {
  version?: A2uiVersion;
  locale?: string;
  agent?: A2uiScriptedAgent;
  more?: object[];
  /** The paths that the button Send carries. */
  sends?: Record<string, string>;
}

export function update(path: string, value: unknown, version: A2uiVersion = 'v0.9') {
  return encodeDataUpdate({surfaceId: 's', path, value: value as Json}, version);
}

export function button(id: string, paths: Record<string, string>) {
  const context = Object.fromEntries(Object.entries(paths).map(([key, path]) => [key, {path}]));
  return [
    {id, component: 'Button', child: `${id}-label`, action: {event: {name: id, context}}},
    {id: `${id}-label`, component: 'Text', text: id},
  ];
}

/** Shows a Table of `/items`, and a button that sends them. */
export async function renderTable(props: object, data: object, options: Options = {}) {
  const {version = 'v0.9', locale = 'en-US', agent, more = [], sends = {items: '/items'}} = options;
  const components = [
    {id: 'root', component: 'Column', children: ['table', 'Send']},
    {id: 'table', component: 'Table', title: 'Items', rows: {path: '/items'}, ...props},
    ...button('Send', sends),
    ...more,
  ] as JsonObject[];
  const source = {surfaceId: 's', catalog: businessCatalog, components, data: data as JsonObject};
  const page = await renderDashboard(encodeSurface(source, version), {
    agent,
    catalog: businessCatalog,
    providers: [{provide: LOCALE_ID, useValue: locale}],
  });
  const getTable = async () => (await page.getSurface()).getTable('Items');
  return {
    ...page,
    getTable,
    table: await getTable(),
    /** The rows in the data, which v0.8 holds as a map. */
    items: () => Object.values(page.ui.surfaces()[0].data()['items']!) as Record<string, unknown>[],
    focused: () => document.activeElement!.getAttribute('aria-label'),
  };
}
