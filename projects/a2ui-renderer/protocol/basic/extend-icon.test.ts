import {
  basicCatalog,
  defineCatalog,
  describeCatalog,
  encodeSurface,
  extendIcon,
  validateMessages,
} from 'a2ui-renderer/protocol';
import {describe, expect, it} from 'vitest';

const catalog = defineCatalog({
  id: 'urn:shop',
  extends: basicCatalog,
  components: [extendIcon(basicCatalog, ['triangle'])],
});

describe.each(['v0.8', 'v0.9', 'v1.0'] as const)('extendIcon in %s', version => {
  const faults = (name: string) => {
    const components = [{id: 'root', component: 'Icon', name}];
    const messages = encodeSurface({surfaceId: 's', catalog, components}, version);
    return validateMessages(messages, catalog).map(({message}) => message);
  };

  it('tells agents of the added names, and accepts them', () => {
    expect(describeCatalog(catalog, version)).toContain('triangle');
    expect([faults('triangle'), faults('home')]).toEqual([[], []]);
  });

  it('answers an unknown name with those that there are', () => {
    expect(faults('unicorn')).toEqual([
      expect.stringMatching(/"unicorn" is unknown\. Use one of: .*triangle/),
    ]);
  });
});
