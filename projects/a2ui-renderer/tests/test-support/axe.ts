import axe from 'axe-core';

/** The rules of WCAG 2.2, at the levels A and AA. */
export const wcag = {runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']};

/** What axe finds wrong in an element, a line for each node at fault. */
export async function violationsIn(element: Element, options: axe.RunOptions = {}) {
  const {violations} = await axe.run(element, {resultTypes: ['violations'], ...options});
  return violations.flatMap(({id, nodes}) =>
    nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
