import { constants, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Compressor } from '../../../server/transport/telnet/compressor.ts';

const inflate = (bytes: string, options = {}) => inflateSync(Buffer.from(bytes, 'latin1'), options).toString('latin1');

test('each piece can be read as soon as it is sent, and together they are one whole zlib stream', () => {
  const unit = fc.constantFrom('\xff', '\0', 'a', 'What now? ', 'A cold hearth.\r\n'.repeat(40));
  const property = fc.property(fc.array(fc.string({ unit, minLength: 1 })), (pieces) => {
    const compressor = new Compressor();
    let [plain, stream] = ['', ''];
    for (const piece of pieces) {
      plain += piece;
      stream += compressor.compress(piece);
      expect(inflate(stream, { finishFlush: constants.Z_SYNC_FLUSH })).toBe(plain);
    }
    expect(inflate(stream + compressor.finish())).toBe(plain);
  });
  fc.assert(property, { seed: 1950 });
});

test('a piece refers back to those before it', () => {
  const compressor = new Compressor();
  const room =
    'Wet cobbles slope down to a pump, and a gate stands in the north wall. Moss has taken the trough, and rust has taken the rest.\r\nExits: north\r\n';
  expect(compressor.compress(room).length).toBeGreaterThan(60);
  expect(compressor.compress(room).length).toBeLessThan(15);
});
