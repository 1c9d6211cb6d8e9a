import {dashboardCatalog, validateMessages} from 'a2ui-renderer/protocol';
import {expect, test} from 'vitest';
import {readStream} from '../read-stream';
import {versionsOf, writeExample} from './example';
import {gallery} from './gallery';

test('the gallery uses every component', () => {
  const used = Object.values(gallery).flatMap(({components}) => components.map(c => c.component));
  expect(new Set(used)).toEqual(new Set(dashboardCatalog.components.keys()));
  expect(new Set(used).size).toBe(22);
});

for (const [id, example] of Object.entries(gallery)) {
  test.each(versionsOf(example))(`${id} passes strict validation in %s`, version => {
    const {messages, faults} = readStream(writeExample(id, example, version));
    expect(messages).not.toEqual([]);
    expect(faults).toEqual([]);
    expect(validateMessages(messages, dashboardCatalog)).toEqual([]);
  });
}
