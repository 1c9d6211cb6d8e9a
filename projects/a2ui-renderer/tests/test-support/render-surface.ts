import {showConversation} from '../../testing/render-surface';

export {renderSurface, type A2uiRenderOptions as RenderOptions} from 'a2ui-renderer/testing';

/** Shows a second conversation beside the one that `renderSurface` showed. */
export async function addConversation(messages: unknown) {
  // TestBed takes earlier fixtures off the page.
  const earlier = [...document.querySelectorAll('body > [id^=root]')];
  const rendered = await showConversation([]);
  rendered.element.before(...earlier);
  await rendered.send(messages);
  return rendered;
}
