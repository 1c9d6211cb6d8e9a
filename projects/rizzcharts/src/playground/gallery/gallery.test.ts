import {businessCatalog, dashboardCatalog, validateMessages} from 'a2ui-renderer/protocol';
import {expect, test} from 'vitest';
import {readStream} from '../stream/read-stream';
import {shopCatalog} from './checkout';
import {versionsOf, writeExample} from './example';
import {gallery} from './gallery';

const catalogs = [dashboardCatalog, businessCatalog, shopCatalog];

test('the gallery uses every component', () => {
  const used = Object.values(gallery).flatMap(({components}) => components.map(c => c.component));
  expect(new Set(used)).toEqual(
    new Set(catalogs.flatMap(({components}) => [...components.keys()])),
  );
  expect(new Set(used).size).toBe(36);
});

for (const [id, example] of Object.entries(gallery)) {
  test.each(versionsOf(example))(`${id} passes strict validation in %s`, version => {
    const reading = {catalogs, version: 'v0.9'};
    const {messages, parts} = readStream(writeExample(id, example, version), reading);
    expect(messages).not.toEqual([]);
    expect(parts.filter(({type}) => type === 'error' || type === 'repair')).toEqual([]);
    expect(validateMessages(messages, catalogs)).toEqual([]);
  });
}
