import {
  A2uiValidator,
  basicCatalog,
  loadPatternMatcher,
  validateMessages,
} from 'a2ui-renderer/protocol';
import {describe, expect, it} from 'vitest';
import {components, data, surface} from '../../tests/test-support/messages';
import {officialExamples} from '../../tests/test-support/official';

const faults = messages => validateMessages(messages, basicCatalog).map(error => error.message);
const text = (id, value = 'a') => ({id, component: 'Text', text: value});
const column = (...children) => ({id: 'root', component: 'Column', children});
const checked = check => [{id: 'root', component: 'TextField', label: 'a', checks: [check]}];
const calling = (call, args, more = {}) =>
  checked({condition: {call, args, ...more}, message: 'No'});
const value = {path: '/a'};
const field = more => [{id: 'root', component: 'TextField', label: 'a', ...more}];
const slider = range => [{id: 'root', component: 'Slider', value, ...range}];

describe('strict validation', () => {
  it.each([
    [calling('email', {value}, {returnType: 'string'}), /email returns boolean, not "string"/],
    [calling('length', {value}), /needs the argument "min" or "max"/],
    [calling('length', {value, max: -1}), /"max" of length/],
    [calling('numeric', {value, min: '1'}), /"min" of numeric/],
    [calling('regex', {value, pattern: value}), /"pattern" of regex.*must be a literal/],
    [calling('and', {values: [value]}), /at least 2 items/],
    [calling('formatString', {value: 'a'}), /returns string, which is no condition/],
    [calling('@index', {}), /before v1.0/],
    [checked({condition: value}), /needs a message/],
    [checked({condition: value, message: value}), /at \/checks\/0\/message.*Expected "string"/],
    [[{...text('root'), variant: null}], /"root".*at \/variant/],
    [[text('root', [value])], /"root".*at \/text/],
    [checked({condition: value, message: 'No', level: 1}), /unknown key "level"/],
    [[{id: 'root', component: 'Tabs', tabs: []}], /property "tabs".*too few items/],
    [[text('root', {path: '/a~b'})], /"~" must be written as "~0"/],
    [[text('root'), text('forgotten')], /"forgotten".*never shown/],
    [[text('root'), {...column('a'), id: 'forgotten'}, text('a')], /"forgotten".*never shown/],
    [slider({min: 10, max: 5}), /"min": The minimum of Slider, 10, is above its maximum, 5/],
    [slider({max: -5}), /Slider, 0, is above its maximum, -5/],
    [calling('length', {value, min: 8, max: 2}), /"checks": The minimum of length, 8, is above/],
    [field({validationRegexp: '[a-z'}), /"validationRegexp": The pattern "\[a-z" is not valid/],
    [
      calling('not', {value: {call: 'regex', args: {value, pattern: '('}}}),
      /"checks": The pattern/,
    ],
    [[column('titel'), text('title')], /"titel" is not defined/],
  ])('gives one error that names the cause (%#)', (list, cause) => {
    expect(faults(surface(list))).toEqual([expect.stringMatching(cause)]);
  });

  it('reports a forgotten cycle beside a forgotten component', () => {
    const cycle = [
      {...column('b'), id: 'a'},
      {...column('a'), id: 'b'},
    ];
    expect(faults(surface([text('root'), text('lone'), ...cycle]))).toEqual(
      ['lone', 'a', 'b'].map(id => expect.stringMatching(`"${id}".*never shown`)),
    );
  });

  it('rejects a pattern that a renderer cannot run, given the matcher', async () => {
    const validator = new A2uiValidator(basicCatalog, {}, await loadPatternMatcher());
    expect(validator.check(surface(field({validationRegexp: '(a)\\1'})))).toEqual([]);
    expect(validator.finish()).toMatchObject([{message: expect.stringMatching(/backreferences/)}]);
  });

  it('rejects a broken escape in the path of a data update', () => {
    expect(faults([...surface([text('root')]), data('/a~2', 1)])).toHaveLength(1);
  });

  it('does not take a component that an update replaced for a forgotten one', () => {
    const replacement = components(column('new'), text('new'));
    expect(faults([...surface([column('old'), text('old')]), replacement])).toEqual([]);
  });

  it.each(['v0.9', 'v1.0'])('accepts the official %s examples of the basic catalog', version => {
    const rejected = officialExamples(version).filter(([, messages]) => faults(messages).length);
    // That one has custom components.
    expect(rejected.map(([name]) => name).filter(name => name !== 'native-grid')).toEqual([]);
  });
});
