// A server's text frame, as in section 5.2 of RFC 6455. ws would write each header and payload apart, and frame a
// message anew for each reader. Here a roomful shares one frame, and all that a reader is due is one write.
import { type Bytes, utf8 } from '../bytes.ts';

const FINAL_TEXT_FRAME = 0x81;
/** The markers that say that the payload's length follows in more bytes. */
const LENGTH_IN_2_BYTES = 126;
const LENGTH_IN_8_BYTES = 127;

export function textFrame(text: string): Bytes {
  const payload = utf8(text);
  return headerFor(payload.length) + payload;
}

function headerFor(length: number): Bytes {
  if (length < LENGTH_IN_2_BYTES) return String.fromCharCode(FINAL_TEXT_FRAME, length);
  if (length <= 0xffff) return String.fromCharCode(FINAL_TEXT_FRAME, LENGTH_IN_2_BYTES, length >> 8, length & 0xff);
  const header = Buffer.alloc(10);
  header.set([FINAL_TEXT_FRAME, LENGTH_IN_8_BYTES]);
  header.writeBigUInt64BE(BigInt(length), 2);
  return header.toString('latin1');
}
