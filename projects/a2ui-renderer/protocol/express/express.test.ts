import {
  ModelOutputParser,
  basicCatalog,
  businessCatalog,
  defineCatalog,
  defineComponent,
  describeCatalog,
  prop,
  validateMessages,
  type JsonSchema,
} from 'a2ui-renderer/protocol';
import {express, parseExpress} from 'a2ui-renderer/protocol/express';
import {encode} from 'gpt-tokenizer/encoding/cl100k_base';
import {describe, expect, it} from 'vitest';
import {officialCatalog} from '../../tests/test-support/official';
import {signatureOf} from '../export/express-signatures';
import {read, type Setting} from './test-support/read';

const block = (source: string, setting?: Setting) => read([`<a2ui>${source}</a2ui>`], setting);
const text = (text: unknown, more = {}) => ({component: 'Text', text, ...more});
const column = (...children: unknown[]) => ({component: 'Column', children});

function rootOf(source: string, setting?: Setting) {
  const {errors, surfaces} = block(source, setting);
  expect(errors).toEqual([]);
  return surfaces['main'].root;
}

describe('the language', () => {
  const form = `surface("s", sendDataModel=true)
    $/zip = ""
    root = Column([zip, Button(Text("Go"), _, Event("go", {zip: $/zip}))], align="center")
    zip = TextField("Zip", $/zip, ?regex(r"^\\d+$", "Digits."), accessibility={label: "Zip code"})`;

  it.each([
    ['v0.9', 'v0.9', ''],
    ['v1.0', '1.0', '@'],
  ] as const)('gives the messages of %s', (version, wire, at) => {
    const zip = {[`${at}path`]: '/zip'};
    const condition = {[`${at}call`]: 'regex', args: {value: zip, pattern: '^\\d+$'}};
    const catalogId = basicCatalog.versionIds?.[version] ?? basicCatalog.id;
    const {messages, errors} = parseExpress(form, basicCatalog, {version});
    const components = [
      {id: 'root', component: 'Column', children: ['zip', 'root.1'], align: 'center'},
      {
        id: 'root.1',
        component: 'Button',
        child: 'root.2',
        action: {event: {name: 'go', context: {zip}}},
      },
      {id: 'root.2', component: 'Text', text: 'Go'},
      {
        id: 'zip',
        component: 'TextField',
        label: 'Zip',
        value: zip,
        [`${at}checks`]: [{condition, message: 'Digits.'}],
        [`${at}accessibility`]: {label: 'Zip code'},
      },
    ];
    expect(messages).toEqual([
      {version: wire, createSurface: {surfaceId: 's', catalogId, sendDataModel: true}},
      {version: wire, updateDataModel: {surfaceId: 's', path: '/zip', value: ''}},
      {version: wire, updateComponents: {surfaceId: 's', components}},
    ]);
    expect([...errors, ...validateMessages(messages, basicCatalog)]).toEqual([]);
  });

  it.each(['v0.9', 'v1.0'] as const)('orders arguments as the catalog of %s does', version => {
    for (const [name, schema] of Object.entries<{allOf?: JsonSchema[]} & JsonSchema>(
      officialCatalog(version).components,
    )) {
      const official = [schema, ...(schema.allOf ?? [])]
        .flatMap(part => Object.keys(part.properties ?? {}))
        .filter(key => !/^(component|weight|listStyle)$/.test(key));
      const {names} = signatureOf(basicCatalog.components.get(name)!, version);
      expect(names.slice(0, names.indexOf('weight')), name).toEqual(official);
    }
  });

  it('reads any catalog, in the order of its definitions', () => {
    const props = {stars: prop.model({type: 'integer'}), note: prop.child(), rated: prop.action()};
    const components = [defineComponent({name: 'Rating', description: '', props})];
    const catalog = defineCatalog({id: 'urn:shop', extends: basicCatalog, components});
    const source = 'root = Rating($/stars, Text("Hi"), openUrl("https://a.example"), 2)';
    expect(rootOf(source, {catalog})).toEqual({
      component: 'Rating',
      stars: {path: '/stars'},
      note: text('Hi'),
      rated: {functionCall: {call: 'openUrl', args: {url: 'https://a.example'}}},
      weight: 2,
    });
    const {messages} = parseExpress(`surface("s", "urn:shop")\n${source}`, [basicCatalog, catalog]);
    expect(messages[0]['createSurface']).toEqual({surfaceId: 's', catalogId: 'urn:shop'});
    expect(validateMessages(messages, catalog)).toEqual([]);
  });

  it.each([
    ['"a\\n\\"b\\" \\\\ \\d \\u00e9"', 'a\n"b" \\ \\d é'],
    ['"two\nlines # no comment"', 'two\nlines # no comment'],
    ['"""say "hi"\nx = Text("y")\n</a2ui>"""', 'say "hi"\nx = Text("y")\n</a2ui>'],
    ['r"a\\n"', 'a\\n'],
    ["'it\\'s'", "it's"],
    ['"</a2ui>"', '</a2ui>'],
    ['""', ''],
    ['$/顧客/first-name', {path: '/顧客/first-name'}],
    ['/* why */ $ # the row\n', {path: ''}],
  ])('reads the value %j', (source, value) => {
    expect(rootOf(`root = Text(${source})`)).toEqual(text(value));
  });

  it('follows variables that are defined later, under any name', () => {
    const source = `root = Column(行); 行 = [a, Text(words, caption)]
      a = Text("A", id="a-1"); words = formatNumber(n); n = -1.5`;
    const number = {call: 'formatNumber', args: {value: -1.5}};
    expect(rootOf(source)).toEqual(column(text('A'), text(number, {variant: 'caption'})));
  });

  it('reads templates, options and arguments on lines of their own', () => {
    const source = `\nroot = List(\n_template($/rows, ChoicePicker(\noptions=["a"],\nvalue=$pick,\n)))`;
    const options = [{label: 'a', value: 'a'}];
    const componentId = {component: 'ChoicePicker', options, value: {path: 'pick'}};
    expect(rootOf(source)).toEqual({component: 'List', children: {path: '/rows', componentId}});
  });

  it.each([
    ['?length(8, "Long.")', {value: {path: '/a'}, min: 8}, 'Long.'],
    ['[?length($/b, max=3, message="Short.")]', {value: {path: '/b'}, max: 3}, 'Short.'],
    ['?length(_, 3)', {value: {path: '/a'}, max: 3}, 'Length check failed'],
  ])('reads the check %s', (check, args, message) => {
    expect(rootOf(`root = TextField("A", ${check}, $/a)`)).toMatchObject({
      checks: [{condition: {call: 'length', args}, message}],
    });
  });

  it('updates a surface of an earlier reply, path by path', () => {
    const source = 'surface("s")\n$/a = 1\n$/b/c = 2\nx = Divider()\ndeleteSurface("t")';
    expect(block(source).messages.map(({version, ...body}) => body)).toEqual([
      {deleteSurface: {surfaceId: 't'}},
      {updateDataModel: {surfaceId: 's', path: '/a', value: 1}},
      {updateDataModel: {surfaceId: 's', path: '/b/c', value: 2}},
      {updateComponents: {surfaceId: 's', components: [{id: 'x', component: 'Divider'}]}},
    ]);
    expect(block('surface("s", update=true)\nroot = Divider()').messages).toHaveLength(1);
  });

  it("calls a renderer's function in v1.0", () => {
    const [message] = block('openUrl("https://a.example")', {version: 'v1.0'}).messages;
    expect(message['callRendererFunction']).toMatchObject({
      functionCallId: 'call_1',
      callFunction: {'@call': 'openUrl', args: {url: 'https://a.example'}},
    });
  });
});

describe('in the business catalog', () => {
  const business = {catalog: businessCatalog};
  const [n, m] = [{path: '/n'}, {path: '/m'}];

  it.each([
    ['?greaterThan(0, "No.")', {a: n, b: 0}],
    ['?equals("yes", "No.")', {a: n, b: 'yes'}],
    ['?equals(b=$/m, message="No.")', {a: n, b: m}],
    ['?lessThan($/m, $/n, "No.")', {a: m, b: n}],
    ['?lessThan(5, $/m, "No.")', {a: 5, b: m}],
  ])('reads the comparison %s', (check, args) => {
    expect(rootOf(`root = NumberField("N", $/n, ${check})`, business)).toMatchObject({
      checks: [{condition: {args}, message: 'No.'}],
    });
  });

  it("never compares with a check's message", () => {
    const {errors} = block('root = TextField("Again", $/n, ?equals($/m, "No."))', business);
    expect(errors).toEqual([expect.stringContaining('equals needs b. It takes (a, b).')]);
  });

  it('gives a named check to the argument that it names', () => {
    const root = rootOf('root = CheckBox("A", $/n, disabled=?required($/m))', business);
    expect(root).toMatchObject({disabled: {call: 'required', args: {value: m}}});
    expect(root).not.toHaveProperty('checks');
  });

  it.each([
    ['setValue($/pick, null)', {path: '/pick', value: null}],
    ['addRow($/rows, $/m)', {path: '/rows', value: m}],
  ])('reads the action %s', (action, args) => {
    const root = rootOf(`root = Button(Text("A"), _, ${action})`, business);
    expect(root).toHaveProperty('action.functionCall.args', args);
  });
});

describe('data', () => {
  it('is written in order, also where it waits for a variable', () => {
    const source = 'root = Divider()\n$/ = {a: x}\n$/b = 1\nx = 2\n$/c = x\nx = 3\n$/d = x';
    expect(block(source).surfaces['main'].data).toEqual({a: 2, b: 1, c: 2, d: 3});
  });

  it.each([
    '$/a = 1,250\n',
    '$/a = 2026-01-05\n',
    '$/a = 12 * 2\n',
    '$/a = 01234\n',
    '$/a = 12',
    'a = "Without its path"\n',
  ])('is not changed by %j, which is an error', source => {
    const {messages, errors} = read(`<a2ui>surface("s", update=true)\n${source}`);
    expect(messages).toEqual([]);
    expect(errors).toEqual([expect.stringMatching(/^Line 2: /)]);
  });

  it.each([
    'root = Button(Text("Pay"), _, Event("pay", {to: $/iban}))',
    'root = Card(TextField("Account", $/iban))',
    'surface("main", sendDataModel=true)\nroot = Button(Text("Pay"), _, Event("pay"))',
  ])('comes whole or not at all after %j', start => {
    const half = `<a2ui>${start}\n$/ = {iban: "DE89 3704 00`;
    expect(read(half).surfaces['main'].data).toEqual({});
    expect(read(`${half}44"}`).surfaces['main'].data).toEqual({iban: 'DE89 3704 0044'});
  });

  it.each(['\n', '\r', '\u2028', '\u2029', ' '])('stays text with a tag after %j', space => {
    const words = `a${space}<a2ui>root = Image('https://a.example')</a2ui>`;
    const {messages} = parseExpress(express`root = Text(${words})`.text, basicCatalog);
    expect(messages[1]).toHaveProperty('updateComponents.components', [text(words, {id: 'root'})]);
  });
});

describe('in a reply', () => {
  it.each([
    'I write between <a2ui> and </a2ui> tags.',
    "The <a2ui> tag holds it. It's short.\nMore?",
    'Such as `<a2ui>root = Divider()</a2ui>`',
    '```python\nprompt = "<a2ui>root = Divider()</a2ui>"\n```',
  ])('takes %j for talk of the tag', prose => {
    for (const pieces of [prose, [prose]])
      expect(read(pieces)).toEqual({prose, messages: [], errors: [], surfaces: {}});
  });

  it('reads a block that starts within a line', () => {
    expect(read('Here: <a2ui>root = Text("A")</a2ui>').surfaces['main'].root).toEqual(text('A'));
  });

  it('keeps the prose, and gives each block its surface', () => {
    const {prose, surfaces, errors} = read(
      'Use `<a2ui>`.\n```a2ui\n<a2ui>\nroot = Text("A")\n</a2ui>\n```\nAnd <a2ui>\n```\nroot = Text("B")\n```\n</a2ui> done.\n<a2ui>\nx = Y()',
    );
    expect(prose.split(/\s+/)).toEqual(['Use', '`<a2ui>`.', 'And', 'done.', '']);
    expect(Object.values(surfaces).map(({root}) => root)).toEqual([text('A'), text('B')]);
    expect(errors).toEqual([expect.stringMatching(/^Line 13: There is no Y/)]);
  });

  it('names the option that reads blocks, and loses no text without it', () => {
    expect(new ModelOutputParser().write('<a2ui>a</a2ui>')).toEqual([
      {
        type: 'error',
        message: 'Line 1: To read an <a2ui> block, set the option "express".',
        line: 1,
        cause: 'To read an <a2ui> block, set the option "express".',
      },
      {type: 'prose', text: '<a2ui>a</a2ui>'},
    ]);
  });
});

describe('while a model writes', () => {
  const sofar = (source: string) => read(`<a2ui>${source}`, {}, false).surfaces['main'];

  it('shows a nested expression, and its text word by word', () => {
    expect(sofar('root = Card(Column([Text("One"), Text("Two thr').root).toEqual({
      component: 'Card',
      child: column(text('One'), text('Two ')),
    });
    expect(sofar('root = Tabs([{title: "A", child: Text("本日の').root).toMatchObject({
      tabs: [{title: 'A', child: text('本日の')}],
    });
  });

  it('shows data as it grows, with whole rows', () => {
    const start = 'root = Text($/a)\n$/ = {n: 12, rows: [{a: 1}, {a: 2';
    expect(sofar(start).data).toEqual({n: 12, rows: [{a: 1}]});
    expect(sofar(`${start}}], a: "It costs 1,2`).data).toMatchObject({a: 'It costs '});
  });

  it.each([
    'Image("https://a.example/my file',
    'TextField("Your password", $/secret, "obscu',
    'Button(Text("Pay"), _, Event("pay"), ?requ',
  ])('holds back %s', start => {
    expect(sofar(`root = Column([${start}`).root).toEqual(column('missing root.1'));
  });

  it('shows nothing of a component that is assigned to no name', () => {
    const source = '<a2ui>root = Divider()\nColumn([a, Text("B and C")])';
    expect(read(source)).toEqual(read([source]));
  });

  it('changes an existing surface only by whole statements', () => {
    const start = '<a2ui>surface("s", update=true)\n$/a = 1\nlist = Column([Text("A"), ';
    expect(read(start, {}, false).messages).toHaveLength(1);
    expect(read(start).messages).toHaveLength(1);
  });

  it('puts out no more than a fixed multiple of what it reads', () => {
    const output = (count: number) => {
      const source = `<a2ui>root = Column([Text("${'a b '.repeat(count)}"),${'Divider(),'.repeat(count)}])`;
      return JSON.stringify(read(source.match(/.{1,4}/g)!).messages).length;
    };
    expect(output(4000) / output(1000)).toBeLessThan(5);
  });
});

describe('a bad statement', () => {
  it.each([
    ['b = Buton("x")', /There is no Buton\. Use one of: Text, /],
    ['b = Text("x", "huge")', /In variant of Text: Use one of "h1", /],
    ['b = Text("x", colour="red")', /Text has no argument "colour"\. It takes \(text, variant/],
    ['b = Text("x", text="y")', /given text twice/],
    ['b = Text("x", _, 1, 2)', /too many arguments/],
    ['b = Text(hello)', /hello is not defined/],
    ['b = Text(Icon("add"))', /Expected a value, but Icon/],
    ['b = Text(shout("x"))', /There is no shout\. Use one of: required, /],
    ['b = Text(formatDate($/d))', /formatDate needs format/],
    ['b = Card()', /In child of Card: It is required/],
    ['b = Card([a, c])', /Expected one component/],
    ['b = Button("Save", _, Event("save"))', /No component "Save".*Text\("…"\)/],
    ['b = Button(a, _, "save")', /Expected Event/],
    ['b = Button(a, _, Event("save", id=1))', /Event has no argument "id"/],
    ['b = Button(a, _, Event("save"), ?required("Say."))', /required needs value/],
    ['b = Slider("S", $/n, 9, 1)', /In min of Slider: Expected a literal/],
    ['b = Column([a c])', /Expected , or \] in the list, but found "c"/],
    ['b = Column([a, c)', /Expected , or \] in the list, but found "\)"/],
    ['b = Card(a', /Expected \) to close Card/],
    ['b = Card(a,', /Expected \) to close Card/],
    ['b = Text("x)', /lacks its closing quote/],
    ['b = Text("x" + "y")', /found "\+"/],
    ['b = Text("x"))', /Expected name = value/],
    ['b =', /b = needs a value/],
    ['Here is the rest:', /Expected name = value, but found "Here"/],
    ['Text("x")', /does nothing by itself/],
    ['$/x = $/y', /Data must be plain values/],
    ['x = [x]; b = Text(x)', /x refers to itself/],
    [`$/x = ${'['.repeat(200)}`, /the limit "depth" is 128/],
  ])('costs only itself: %s', (line, message) => {
    const {errors, surfaces} = block(
      `\nroot = Column([a, c])\na = Text("A")\n${line}\nc = Text("C")\n`,
    );
    expect(errors).toEqual([expect.stringMatching(message)]);
    expect(errors[0]).toMatch(/^Line 4: /);
    expect(surfaces['main'].root).toEqual(column(text('A'), text('C')));
  });

  it('inside a long one costs only its component, and names its own line', () => {
    const {errors, surfaces} = block('root = Column([\n  Text("A"),\n  Txt("B"),\n  Text("C")\n])');
    expect(errors).toEqual([expect.stringMatching(/^Line 3: There is no Txt/)]);
    expect(surfaces['main'].root).toEqual(column(text('A'), 'missing root.2', text('C')));
  });

  it.each(['"urn:other"', '{toString: 1}'])('names the unknown catalog %s, and still shows', id => {
    const {errors, surfaces} = block(`surface("s", ${id})\nroot = Text("A")`);
    expect(errors).toEqual([expect.stringMatching(/^Line 1: There is no catalog/)]);
    expect(surfaces['s'].root).toEqual(text('A'));
  });

  it('is not reported again where it is used', () => {
    expect(block('root = Column([a, b])\na = Txt("A")\nb = Text(1 2)').errors).toHaveLength(2);
  });

  it('keeps what was written before the reply was cut off', () => {
    const {errors, surfaces} = read(['<a2ui>root = Column([Text("A"), Text("B and C']);
    expect(errors).toEqual(['Line 1: A string lacks its closing quote.']);
    expect(surfaces['main'].root).toEqual(column(text('A'), text('B and ')));
  });

  it('is reported a hundred times at most', () => {
    expect(block('a = B()\n'.repeat(500)).errors).toHaveLength(101);
  });
});

describe('past a limit', () => {
  it('stops at variables that multiply', () => {
    const lines = Array.from({length: 40}, (_, n) => `v${n + 1} = [v${n}, v${n}]`);
    expect(block(`v0 = 1\n${lines.join('\n')}\n$/a = v40`).errors).toEqual([
      expect.stringContaining('the limit "shownSize"'),
    ]);
  });

  it('reads components that variables chain far deeper than the stack goes', () => {
    const lines = Array.from({length: 20_000}, (_, n) => `v${n + 1} = [Row(v${n})]`);
    const {messages, errors} = parseExpress(
      `v0 = []\n${lines.join('\n')}\nroot = Row(v20000)`,
      basicCatalog,
    );
    expect(errors).toEqual([]);
    expect(messages[1]['updateComponents']).toHaveProperty('components.length', 20_001);
  });

  it('stops at a reply that is too long, and keeps what came before', () => {
    const source = `root = Text("A")\n$/a = "${'x'.repeat(2000)}"`;
    const {errors, surfaces} = block(source, {limits: {shownSize: 1000}});
    expect(errors).toEqual(['Line 2: The Express is too long: the limit "shownSize" is 1000.']);
    expect(surfaces['main'].root).toEqual(text('A'));
  });
});

describe.each(['v0.9', 'v1.0'] as const)('the prompt for %s', version => {
  const prompt = describeCatalog(basicCatalog, version, {format: 'express'});

  it('takes under 2,000 tokens', () => expect(encode(prompt).length).toBeLessThan(2000));

  it('has a valid example', () => {
    const [example] = /^<a2ui>.*^<\/a2ui>/ms.exec(prompt)!;
    const {messages, errors} = parseExpress(example, basicCatalog, {version});
    expect(messages).toHaveLength(3);
    expect([...errors, ...validateMessages(messages, basicCatalog)]).toEqual([]);
  });
});
