// Reads a file's text, in whichever encoding an editor saved it.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { WORLD_LIMITS } from '../../world/limits.ts';
import type { FileContent, Files } from '../files.ts';
import { cannotRead, type Report } from '../report.ts';
import { SIZE_LIMIT } from './limits.ts';
import { Source, startOf } from './source.ts';

const OPENING_BYTES = 4096;

/** jschardet's names, and iconv-lite's. The latter's "utf-16" finds the byte order, which the former can mistake. */
const ENCODINGS: Readonly<Record<string, string>> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16',
  'utf-16-be': 'utf-16',
  cp1252: 'windows-1252',
};

export function readSource(file: string, files: Files, report: Report): Source {
  const content = read(file, WORLD_LIMITS.bytes + 1, files, report);
  if (Buffer.byteLength(content) > WORLD_LIMITS.bytes) {
    report.abandon('too-large', startOf(file), `This file passes ${SIZE_LIMIT}.`);
  }

  const { text, encoding } = decode(content);
  const source = new Source(file, unfenced(text));
  if (!/\S/.test(source.text)) report.abandon('empty-file', source.at(0), 'This file is empty.');
  const firstAccent = encoding === 'windows-1252' ? source.text.search(/[^\0-\x7f]/) : -1;
  if (firstAccent >= 0) {
    report.add('legacy-encoding', source.at(firstAccent), 'This file is not UTF-8, so it was read as Windows-1252.');
  }
  return source;
}

/** The start of a file's text, which is enough to tell that most files are not worlds. */
export function readOpening(file: string, files: Files, report: Report): string {
  return unfenced(decode(read(file, OPENING_BYTES, files, report).slice(0, OPENING_BYTES)).text);
}

function read(file: string, mostBytes: number, files: Files, report: Report): FileContent {
  try {
    return files.read(file, mostBytes);
  } catch (error) {
    return report.abandon('unreadable-file', startOf(file), cannotRead(error));
  }
}

export function decode(content: FileContent): { text: string; encoding?: string } {
  if (typeof content === 'string') return { text: tidy(content) };
  const options = { includeEncodings: Object.keys(ENCODINGS), maxBytes: content.length + 1, compatNames: false };
  const encoding = ENCODINGS[chardet.detect(content, options).encoding ?? ''] ?? 'utf-8';
  return { text: tidy(iconv.decode(content, encoding)), encoding };
}

/** A byte-order mark can outlive decoding: in text that was pasted, or before bytes that are not UTF-8 after all. */
const tidy = (text: string): string => text.replace(/^(?:\ufeff|ï»¿)/, '').replace(/\r\n?/g, '\n');

/** Blanks the Markdown fence around a world that was copied from a page, and keeps every line where it was. */
function unfenced(text: string): string {
  const opening = /^\s*```.*/.exec(text)?.[0];
  if (!opening) return text;
  const body = text.slice(opening.length).trimEnd();
  return opening.replace(/\S/g, ' ') + (body.endsWith('\n```') ? body.slice(0, -'```'.length) : body);
}
