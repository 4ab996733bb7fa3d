import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Decoder, type TelnetEvent } from '../../../server/transport/telnet/decoder.ts';
import { utf8 } from '../support/clients.ts';

const LIMITS = { maxLineBytes: 16, maxSubnegotiationBytes: 8 };

/** Reads at most `mostAtOnce` events after each piece, as a connection that is being held back would. */
function decode(pieces: string[], mostAtOnce = Number.POSITIVE_INFINITY) {
  const decoder = new Decoder(LIMITS);
  const events: TelnetEvent[] = [];
  const read = (most: number) => {
    for (let event, count = 0; count < most; count++) {
      event = decoder.next();
      if (!event) return;
      events.push(event);
    }
  };
  for (const piece of pieces) {
    decoder.feed(Buffer.from(piece, 'latin1'));
    read(mostAtOnce);
  }
  decoder.end();
  read(Number.POSITIVE_INFINITY);
  expect(events.pop()).toEqual({ type: 'half-close' });
  return events;
}

const line = (text: string) => ({ type: 'line', text });
const sub = (option: number, payload: string) => ({
  type: 'subnegotiation',
  option,
  payload: Buffer.from(payload, 'latin1'),
});
const look = line('look');

describe.each<[string, string, object[]]>([
  ['negotiation inside a word', 'lo\xff\xfa\x18\x00ZED\xff\xf0ok\r\n', [sub(24, '\x00ZED'), look]],
  ['a doubled IAC in a payload', '\xff\xfa\x1f\x00\xff\xff\x00\x1e\xff\xf0', [sub(31, '\x00\xff\x00\x1e')]],
  ['SE without IAC in a payload', `\xff\xfa\xc9${utf8('🐉')}\xff\xf0`, [sub(201, utf8('🐉'))]],
  ['a payload at the cap', '\xff\xfa\xc912345678\xff\xf0', [sub(201, '12345678')]],
  ['a payload past the cap', '\xff\xfa\xc9123456789\r\n\xff\xf0look\n', [{ type: 'overlong-subnegotiation' }, look]],
  ['a payload that never ends', '\xff\xfa\xc9look\nlook\nlook\n', [{ type: 'overlong-subnegotiation' }, look]],
  ['line ends in a payload', '\xff\xfa\x1f\x00\r\x00\n\xff\xf0', [sub(31, '\x00\r\x00\n')]],
  ['an empty subnegotiation', '\xff\xfa\xff\xf0look\n', [look]],
  ['a command in a payload', '\xff\xfa\xc9x\xff\xfd\x06look\n', [{ type: 'negotiation', verb: 0xfd, option: 6 }, look]],
  ['stray commands', 'l\xff\xf1o\xff\xf0o\xff\x01k\n', [look]],
  ['each line end', 'look\nlook\r\x00look\r\nlook\rlook', [look, look, look, look, look]],
  ['a command between CR and LF', 'look\r\xff\xf1\n', [look]],
  ['empty lines', '\r\n\n\r\x00', [line(''), line(''), line('')]],
  ['backspace and delete', `\x08lop\x08ok\r\n${utf8('looé\x7fk\nloo🐉\x7fk\n')}`, [look, look, look]],
  ['erasing by command and by Ctrl-U', 'x\xff\xf8lop\xff\xf7ok\nxyz\x15look\n', [look, look]],
  ['Ctrl-C', 'x\x03y\xff\xf4look\n', [{ type: 'interrupt' }, { type: 'interrupt' }, look]],
  ['Ctrl-D', '\x04lo\x04ok\n', [{ type: 'end-of-file' }, look]],
  ['UTF-8, good and bad', `${utf8('say 🐉\n')}a\xff\xff\xc3\n`, [line('say 🐉'), line('a\ufffd\ufffd')]],
  ['a line at the cap', `${'x'.repeat(16)}\n`, [line('x'.repeat(16))]],
  ['a line past the cap', `${'x'.repeat(17)}\x08\x08look\r\nlook\n`, [{ type: 'overlong' }, look]],
])('%s', (_name, bytes, events) => {
  test('whole, byte by byte, and split at each place', () => {
    expect(decode([...bytes])).toEqual(events);
    for (let at = 0; at <= bytes.length; at++) expect(decode([bytes.slice(0, at), bytes.slice(at)])).toEqual(events);
  });
});

const fragments = fc.array(
  fc.oneof(
    fc.constantFrom('\xff', '\xff\xfa', '\xff\xf0', '\xff\xfd', '\r', '\n', '\0', '\x08', '\x04', 'look', '\xf0\x9f'),
    fc.uint8Array({ maxLength: 20 }).map((bytes) => Buffer.from(bytes).toString('latin1')),
    fc.string({ maxLength: 20 }),
  ),
  { maxLength: 40, size: 'max' },
);

test('every split of a stream gives the same events, wherever the reader stops', () => {
  const property = fc.property(fragments, fc.nat(3), (pieces, mostAtOnce) => {
    const whole = decode([pieces.join('')]);
    expect(decode(pieces, mostAtOnce)).toEqual(whole);
    expect(decode([...pieces.join('')])).toEqual(whole);
  });
  fc.assert(property, { seed: 854, numRuns: 1000 });
});

test('random bytes never throw or pass a cap', () => {
  const property = fc.property(fragments, (pieces) => {
    for (const event of decode(pieces)) {
      if (event.type === 'line') expect(event.text).toMatch(/^[^\r\n]{0,16}$/);
      if (event.type === 'subnegotiation') expect(event.payload.length).toBeLessThanOrEqual(8);
    }
  });
  fc.assert(property, { seed: 855, numRuns: 1000 });
});
