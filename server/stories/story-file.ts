// Reads a story's file, bare or in a Blorb, without running any of it.

import { createHash } from 'node:crypto';
import { plainLine, squeeze } from '../world/text.ts';

export const STORY_FORMAT = 'zcode';

export interface Story {
  /** The Z-code alone. */
  readonly bytes: Uint8Array;
  readonly hash: string;
}

export interface StoryFile extends Story {
  /** Both are empty unless a Blorb gives them. */
  readonly title: string;
  readonly blurb: string;
  /** The cover, as PNG or JPEG. */
  readonly picture?: Uint8Array;
}

export interface StoryRefusal {
  readonly code: 'damaged-story' | 'unsupported-story';
  readonly message: string;
}

export const HEADER_BYTES = 64;
/** For each version that is played, the unit in which its header gives its length. */
const LENGTH_UNITS: Partial<Record<number, number>> = { 3: 2, 4: 4, 5: 4, 8: 8 };
const HEADER = { start: 0x06, dictionary: 0x08, objects: 0x0a, globals: 0x0c, static: 0x0e, length: 0x1a, sum: 0x1c };
const MOST_STORY_BYTES = 512 * 1024;
const MOST_PICTURE_BYTES = 1024 * 1024;
const MOST_METADATA_BYTES = 64 * 1024;
const MOST_CHUNKS = 10_000;
const STORY_EXTENSION = /\.(?:z[1-8]|zblorb|zlb|ulx|gblorb|glb|blorb|blb)$/i;
/** Other systems, by how their files begin or by their chunk in a Blorb. */
const OTHER_SYSTEMS = Object.entries({
  Glulx: /^Glul|^GLUL/,
  'TADS 2': /^TADS2 bin|^TAD2$/,
  'TADS 3': /^T3-image|^TAD3$/,
  Hugo: /^HUGO$/,
  ADRIFT: /^ADRI$/,
});
const XML_ENTITIES: Partial<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

const damaged = (message: string): StoryRefusal => ({ code: 'damaged-story', message });
const unsupported = (what: string): StoryRefusal => ({
  code: 'unsupported-story',
  message: `This is ${what}, which Rushlight cannot play.`,
});

export const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** The kind of an IFF file, such as "IFRS" for a Blorb and "IFZS" for a save. */
export const formOf = (file: Buffer): string | undefined =>
  file.toString('latin1', 0, 4) === 'FORM' ? file.toString('latin1', 8, 12) : undefined;

const otherSystem = (mark: string): string | undefined => OTHER_SYSTEMS.find(([, pattern]) => pattern.test(mark))?.[0];

/** Whether a file is a compiled story of any system, going by its first `HEADER_BYTES`. A damaged one may have only its name. */
export function looksLikeStory(name: string, opening: Uint8Array): boolean {
  const start = asBuffer(opening);
  const [version = 0] = start;
  const hasHeader = version >= 1 && version <= 8 && /^[\dA-Za-z]{6}$/.test(start.toString('latin1', 0x12, 0x18));
  const isOther = otherSystem(start.toString('latin1', 0, 12)) !== undefined;
  return hasHeader || isOther || formOf(start) === 'IFRS' || STORY_EXTENSION.test(name);
}

export function readStoryFile(content: Uint8Array): StoryFile | StoryRefusal {
  const file = asBuffer(content);
  if (formOf(file) === 'IFRS') return readBlorb(file);
  const system = otherSystem(file.toString('latin1', 0, 12));
  return system ? unsupported(`a ${system} story`) : readZCode(file);
}

function readZCode(file: Buffer): StoryFile | StoryRefusal {
  const [version = 0] = file;
  const unit = LENGTH_UNITS[version];
  if (version < 1 || version > 8) return damaged('This is not a Z-machine story: it has no header.');
  if (file.length < HEADER_BYTES) return damaged('This story is truncated: it ends within its header.');
  if (!unit) return unsupported(`a Z-machine story of version ${version}`);

  const field = (name: keyof typeof HEADER): number => file.readUInt16BE(HEADER[name]);
  // The earliest stories give neither a length nor a checksum.
  const length = field('length') * unit || Math.min(file.length, MOST_STORY_BYTES);
  if (file.length < length)
    return damaged(
      `This story is truncated: it has ${file.length.toLocaleString('en')} of its ${length.toLocaleString('en')} bytes.`,
    );
  const addresses = (['start', 'dictionary', 'objects', 'globals', 'static'] as const).map(field);
  if (addresses.some((address) => address < HEADER_BYTES || address > length))
    return damaged('This story is damaged: its header points outside it.');
  let sum = 0;
  for (let at = HEADER_BYTES; at < length; at++) sum += file[at] ?? 0;
  if (field('sum') !== 0 && field('sum') !== sum % 0x10000)
    return damaged('This story is damaged: it does not match its checksum.');

  // A copy, so that the rest of a Blorb is not kept in memory with it.
  const bytes = Uint8Array.from(file.subarray(0, MOST_STORY_BYTES));
  return { bytes, hash: createHash('sha256').update(bytes).digest('hex'), title: '', blurb: '' };
}

interface Chunk {
  readonly type: string;
  readonly data: Buffer;
}

/** The chunks of an IFF file by their offsets, or nothing if it is cut short. */
export function chunksOf(file: Buffer): Map<number, Chunk> | undefined {
  const end = file.readUInt32BE(4) + 8;
  if (end > file.length) return undefined;
  const chunks = new Map<number, Chunk>();
  for (let at = 12; at + 8 <= end && chunks.size < MOST_CHUNKS; ) {
    const length = file.readUInt32BE(at + 4);
    if (at + 8 + length > end) return undefined;
    chunks.set(at, { type: file.toString('latin1', at, at + 4), data: file.subarray(at + 8, at + 8 + length) });
    at += 8 + length + (length % 2);
  }
  return chunks;
}

function readBlorb(file: Buffer): StoryFile | StoryRefusal {
  const chunks = chunksOf(file);
  if (!chunks) return damaged('This Blorb is truncated.');
  const dataOf = (type: string): Buffer | undefined => [...chunks.values()].find((chunk) => chunk.type === type)?.data;
  const index = dataOf('RIdx') ?? Buffer.alloc(0);

  function resource(usage: string, number: number | undefined): Chunk | undefined {
    for (let at = 4; at + 12 <= index.length; at += 12) {
      const isWanted = index.toString('latin1', at, at + 4) === usage && index.readUInt32BE(at + 4) === number;
      if (isWanted) return chunks?.get(index.readUInt32BE(at + 8));
    }
    return undefined;
  }

  const code = resource('Exec', 0);
  if (!code) return unsupported('a Blorb with no story in it');
  if (code.type !== 'ZCOD') return unsupported(`a ${otherSystem(code.type) ?? plainLine(code.type)} story`);
  const story = readZCode(code.data);
  if ('code' in story) return story;

  const metadata = dataOf('IFmd')?.toString('utf8', 0, MOST_METADATA_BYTES) ?? '';
  const [title, author, description] = ['title', 'author', 'description'].map((tag) => textOf(metadata, tag));
  const frontispiece = dataOf('Fspc');
  const cover = resource('Pict', frontispiece?.length === 4 ? frontispiece.readUInt32BE(0) : undefined);
  const isShown = cover && ['PNG ', 'JPEG'].includes(cover.type) && cover.data.length <= MOST_PICTURE_BYTES;
  return {
    ...story,
    title: title ?? '',
    blurb: `${author ? `By ${author}. ` : ''}${description}`.trim(),
    picture: isShown ? Uint8Array.from(cover.data) : undefined,
  };
}

/** The words in the first such element of a Blorb's iFiction record. */
function textOf(xml: string, tag: string): string {
  const start = xml.indexOf(`<${tag}>`);
  const text = (start < 0 ? '' : xml.slice(start, xml.indexOf(`</${tag}>`, start)))
    .replace(/<[^<>]*>/g, ' ')
    .replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w+));/gi, (whole, number, name) =>
      number ? String.fromCodePoint(Number(`0${number}`)) : (XML_ENTITIES[name] ?? whole),
    );
  return squeeze(plainLine(text));
}
