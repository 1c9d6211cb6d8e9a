import {readFileSync} from 'node:fs';
import {A2uiValidator, basicCatalog, defaultLimits, validateMessages} from 'a2ui-renderer/protocol';
import {describe, expect, it} from 'vitest';
import {data, surface} from '../test-support/messages';
import {v08} from '../test-support/v0-8-messages';
import {oversized, refused, text, times, wordsOf} from './test-support/oversized';

const said = errors => errors.map(({message}) => message).join('\n');
const limitErrors = errors => errors.filter(({code}) => code === 'LIMIT_EXCEEDED');

describe('a validator', () => {
  // The others depend on values, which only a renderer works out.
  const visible = Object.entries({...oversized, ...refused}).filter(
    ([name]) =>
      !/in 1,000 rows|bound to|poses as|calls itself|double 14|10,000 (surf|bad)/.test(name),
  );

  it.each(visible)('tells an agent of %s', (_, [cause, messages]) => {
    expect(said(validateMessages(messages(), basicCatalog))).toMatch(wordsOf(cause));
  });

  it('stores more once a surface is deleted', () => {
    const validator = new A2uiValidator(basicCatalog, {storedSize: 100_000});
    const fill = [
      ...surface([text('root', 'a')]),
      ...times(20, i => data(`/k${i}`, 'x'.repeat(10_000))),
    ];
    expect(said(validator.check(fill))).toMatch(wordsOf('storedSize'));

    const deletion = {version: 'v0.9', deleteSurface: {surfaceId: 's'}};
    expect(validator.check([deletion, ...fill.slice(0, 5)])).toEqual([]);
  });

  it('stops v0.8 literals that create the rows of their own template', () => {
    const validator = new A2uiValidator(basicCatalog, {shownSize: 100_000});
    const tree = {
      root: v08.template('node', '/kids'),
      node: v08.column('left', 'right', 'below'),
      left: v08.text('kids/left/name', 'x'),
      right: v08.text('kids/right/name', 'x'),
      below: v08.template('node', 'kids'),
    };
    validator.check([v08.components(tree), v08.begin(), v08.data({kids: {first: {}}})]);
    const errors = times(40, i => validator.check(v08.data({[`k${i}`]: {}}, '/other'))).flat();

    expect(said(limitErrors(errors))).toMatch(wordsOf('shownSize'));
    expect(limitErrors(errors)).toHaveLength(1);
  });
});

it('documents every limit with its default', () => {
  const page = readFileSync(new URL('../../../../docs/security.md', import.meta.url), 'utf8');
  for (const [name, value] of Object.entries(defaultLimits)) {
    expect(page).toMatch(new RegExp(`\`${name}\` +\\| +${value.toLocaleString('en-US')} `));
  }
});
