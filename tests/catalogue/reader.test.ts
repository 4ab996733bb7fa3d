import { expect, onTestFinished, test } from 'vitest';
import { Reader } from '../../server/catalogue/reader.ts';
import { MILL } from '../support/worlds.ts';

function startReader(limits) {
  const reader = new Reader({ loadSeconds: 600, loadMebibytes: 1024, ...limits });
  onTestFinished(() => reader.stop());
  return reader;
}

const ZEROS = { 'zeros.map': `[${'0,'.repeat(3_000_000)}0]` };
const refusal = (limit) => ({
  diagnostics: [{ code: 'too-costly', file: 'zeros.map', message: expect.stringContaining(limit) }],
});

test('an upload that passes the cap on memory is refused by name, and the next is read and checked', async () => {
  const reader = startReader({ loadMebibytes: 96 });
  const upload = { 'mill.json': Buffer.from(JSON.stringify(MILL)), 'notes.txt': 'To do' };
  const [first, second, third] = await Promise.all([
    reader.check(ZEROS, 'a', 1000),
    reader.read(upload, 'b'),
    reader.check(upload, 'c', 30_000),
  ]);
  expect(first).toMatchObject({ world: 'a', verdict: 'invalid', ...refusal('96 MiB') });
  expect(third).toMatchObject({ world: 'c', format: 'native', verdict: 'winnable' });
  expect(second.edition).toMatchObject({ title: 'The Mill', format: 'native', rooms: 5 });
  expect(JSON.parse(second.edition.snapshot)).toEqual(MILL);
});

test('so is one that passes the cap on time', async () => {
  expect(await startReader({ loadSeconds: 0.01 }).read(ZEROS, 'a')).toMatchObject(refusal('0.01 seconds'));
});

test("a reader that cannot start, or is stopped, is no fault of the world's", async () => {
  await expect(startReader({ loadMebibytes: 1 }).read(ZEROS, 'a')).rejects.toThrow('The reader of worlds ended');
  const reader = startReader();
  const reading = reader.read(ZEROS, 'a');
  reader.stop();
  await expect(reading).rejects.toThrow('stopped');
});
