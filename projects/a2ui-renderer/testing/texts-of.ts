import {parallel, type TestElement} from '@angular/cdk/testing';

/** The text of each element. */
export function textsOf(elements: readonly TestElement[]): Promise<string[]> {
  return parallel(() => elements.map(element => element.text()));
}
