import type {A2uiSurfaceService} from 'a2ui-renderer';
import {basicCatalog} from 'a2ui-renderer/protocol';
import {gallery, galleryData} from '../../test-support/gallery';
import {components, surface} from '../../test-support/messages';

const args = {
  value: 'a',
  values: [],
  pattern: 'a',
  currency: 'USD',
  format: 'y',
  other: 'a',
  url: '',
};
const checks = [...basicCatalog.functions.keys()].map(call => ({condition: {call, args}}));
const rest = components(
  {id: 'root', component: 'Column', children: ['markdown', 'field', 'line']},
  {id: 'markdown', component: 'Text', text: '**a**'},
  {id: 'field', component: 'TextField', value: 'a', validationRegexp: 'a', checks},
);

/** Shows every lazy component and function for a moment, so that later ones paint in full at once. */
export async function loadLazyParts(ui: A2uiSurfaceService, settle: () => Promise<unknown>) {
  for (const messages of [surface(gallery, galleryData), rest]) {
    ui.process(messages);
    await settle();
  }
  ui.remove(ui.surfaces()[0]);
}
