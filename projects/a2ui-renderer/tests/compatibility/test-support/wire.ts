import {catalogIdFor, basicCatalog, type A2uiVersion} from 'a2ui-renderer/protocol';
import {officialFaults} from '../../test-support/official';

/** The id of the basic catalog in v1.0. */
export const basicId = catalogIdFor(basicCatalog, 'v1.0');

/** A v1.0 message that creates the surface `s`. */
export function inlineSurface(components: object[], dataModel = {}, fields = {}, version = '1.0') {
  return {
    version,
    createSurface: {surfaceId: 's', catalogId: basicId, components, dataModel, ...fields},
  };
}

/** A Button, with the Text that labels it. */
export function button(id: string, fields: object) {
  return [
    {id, component: 'Button', child: `${id}Label`, ...fields},
    {id: `${id}Label`, component: 'Text', text: id},
  ];
}

/** An element's text, with a space between the text of neighbouring elements. */
export function textOf(element: Element): string {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const pieces = [];
  while (walker.nextNode()) pieces.push(walker.currentNode.textContent!.trim());
  return pieces.filter(Boolean).join(' ');
}

const checks = new Map<A2uiVersion, ReturnType<typeof officialFaults>>();

/** What the official schema finds wrong with messages for the agent, as they go on the wire. */
export function outboundFaults(messages: readonly unknown[], version: A2uiVersion): string[] {
  if (!checks.has(version)) checks.set(version, officialFaults(version, 'outbound'));
  return JSON.parse(JSON.stringify(messages)).flatMap(checks.get(version));
}
