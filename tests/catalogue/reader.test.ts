import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Reader, refusalOf } from '../../server/catalogue/reader.ts';
import { scratchFolder } from '../support/files.ts';

function readZeros(limits) {
  const reader = new Reader({ loadSeconds: 600, loadMebibytes: 1024, ...limits });
  onTestFinished(() => reader.stop());
  const file = join(scratchFolder({ 'zeros.map': `[${'0,'.repeat(3_000_000)}0]` }), 'zeros.map');
  return { reader, reading: reader.run('readFile', file).catch(refusalOf('zeros.map')) };
}

test('a file that passes the cap on time is refused by name', async () => {
  expect((await readZeros({ loadSeconds: 0.01 }).reading).diagnostics).toMatchObject([
    { code: 'too-costly', file: 'zeros.map', message: expect.stringContaining('0.01 seconds') },
  ]);
});

test("a reader that cannot start, or is stopped, is no fault of the world's", async () => {
  await expect(readZeros({ loadMebibytes: 1 }).reading).rejects.toThrow('The reader of worlds ended');
  const { reader, reading } = readZeros();
  reader.stop();
  await expect(reading).rejects.toThrow('stopped');
});
