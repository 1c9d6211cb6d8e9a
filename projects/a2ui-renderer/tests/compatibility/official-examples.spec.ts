import {officialExamples} from '../test-support/official';
import {renderSurface} from '../test-support/render-surface';
import {textOf} from './test-support/wire';

/** It shows components that a host would supply, and which the basic catalog lacks. */
const needsCustomComponents = 'native-grid';

for (const version of ['v0.9', 'v1.0'] as const) {
  describe(`the official ${version} examples`, () => {
    const examples = officialExamples(version).filter(([name]) => name !== needsCustomComponents);

    it('are all here', () => expect(examples.length).toBe(43));

    for (const [name, messages] of examples) {
      it(`${name} renders in full, with no error`, async () => {
        const {element, errors, agent} = await renderSurface(messages);

        expect(errors).toEqual([]);
        expect<unknown>(agent.sent).toEqual([]);
        expect(element.querySelector('a2ui-placeholder')).toBeNull();
        expect(textOf(element)).not.toBe('');
        expect(textOf(element)).not.toMatch(/\$\{|\[object|undefined|NaN|"@?path"/);
      });
    }
  });
}

describe('an official example with components that the catalog lacks', () => {
  it('names them', async () => {
    const [, messages] = officialExamples('v0.9').find(([name]) => name === needsCustomComponents)!;
    const {errors} = await renderSurface(messages);

    expect(errors.map(error => error.message).join()).toContain('CustomGrid');
  });
});
