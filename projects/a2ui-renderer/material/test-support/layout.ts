/** Where each element that matches a selector is on the page. */
export function boxes(selector: string): DOMRect[] {
  return [...document.querySelectorAll(selector)].map(element => element.getBoundingClientRect());
}

/** Text components whose ids are also their texts. */
export function texts(...ids: string[]) {
  return ids.map(id => ({id, component: 'Text', text: id}));
}
