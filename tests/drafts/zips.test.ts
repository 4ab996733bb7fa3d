import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { expect, test } from 'vitest';
import { withZipsOpened } from '../../server/drafts/zips.ts';
import { resolveLimits } from '../../server/host/contract/limits.ts';

async function zipOf(name, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, level: 0 });
  await writer.add(name, new TextReader('The code is 417.'), options);
  return Buffer.from(await writer.close());
}
const open = (content) => withZipsOpened([{ name: 'world.zip', content }], resolveLimits());
const replaced = (zip, from, to) => Buffer.from(zip.toString('latin1').replaceAll(from, to), 'latin1');

test('an entry with one changed byte is refused by name', async () => {
  const zip = await zipOf('a.map');
  expect(Buffer.from((await open(zip)).files[0].content).toString()).toBe('The code is 417.');
  await expect(open(replaced(zip, '417', '917'))).rejects.toThrow(/"a.map" in "world.zip" is damaged/);
});

test.for([{ zipCrypto: true }, {}])('an encrypted entry is refused by name (%j)', async (kind) => {
  await expect(open(await zipOf('a.map', { password: 'secret', ...kind }))).rejects.toThrow(/"a.map".* is encrypted/);
});

test.for([
  ['code page 437', 'caf\x82.map', 'caf_.map'],
  ['UTF-8 with no flag', 'caf\xc3\xa9.map', 'caf__.map'],
])('a name in %s keeps its letters', async ([, bytes, standIn]) => {
  const zip = replaced(await zipOf(standIn, { useUnicodeFileNames: false }), standIn, bytes);
  expect((await open(zip)).files[0].name).toBe('café.map');
});
