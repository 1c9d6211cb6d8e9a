import {A2uiValidator, basicCatalog, defineCatalog} from 'a2ui-renderer/protocol';
import {describe, expect, it} from 'vitest';
import {data, surface} from '../test-support/messages';
import {v08} from '../test-support/v0-8-messages';
import {text, times} from './test-support/oversized';

describe('a validator, in a long stream,', () => {
  it('tells at once of a fault in one of many surfaces that have not begun', () => {
    const validator = new A2uiValidator(basicCatalog);
    validator.check(surface([text('root', 'a')]));
    validator.check(times(1900, i => ({dataModelUpdate: {surfaceId: `s${i}`, contents: []}})));
    expect(times(20_000, i => validator.check(data('/n', i))).flat()).toEqual([]);

    const {surfaceUpdate} = v08.components({root: {Unknown: {}}});
    expect(validator.check({surfaceUpdate: {...surfaceUpdate, surfaceId: 's7'}})).toMatchObject([
      {surfaceId: 's7', componentId: 'root'},
    ]);
  });

  it('refuses a dotted path that is too long once, however many entries it has', () => {
    const entries = new Map(times(8000, i => [`k${i}`, i]));
    const errors = new A2uiValidator(basicCatalog).check(
      v08.data(entries, `/${'a.'.repeat(2000)}a`),
    );

    expect(errors).toMatchObject([{message: expect.stringContaining('"depth"')}]);
  });

  it('follows changes of catalog, until they outweigh what was sent', () => {
    const other = defineCatalog({id: 'urn:other', extends: basicCatalog});
    const validator = new A2uiValidator([basicCatalog, other]);
    const changes = (count: number) =>
      times(count, i => v08.begin({catalogId: i % 2 ? basicCatalog.id : other.id}));
    expect(validator.check(changes(1000))).toEqual([]);

    const texts = Object.fromEntries(times(20_000, i => [`t${i}`, v08.text('/a')]));
    expect(validator.check([v08.components(texts), ...changes(10)])).toEqual([]);
    expect(validator.check(changes(20_000))[0].message).toMatch(/catalog changes too often/);
  });

  it('bounds the ids that it makes up for children written in place', () => {
    const said = (id: string) => {
      const validator = new A2uiValidator(basicCatalog, {storedSize: 5_000_000});
      const children = times(10_000, () => ({component: 'Divider'}));
      const errors = validator.check(surface([{id, component: 'List', children}]));
      return [...errors, ...validator.check(data('/n', 1))].map(({message}) => message).join();
    };

    expect(said('r'.repeat(4000))).toMatch(/needs its own id/);
    expect(said('r'.repeat(900))).toMatch(/"storedSize"/);
    expect(said('root')).not.toMatch(/needs its own id|"storedSize"/);
  });
});
