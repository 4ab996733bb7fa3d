// Reads a file's text, in whichever encoding an editor saved it.

import detect from 'charset-detector';
import iconv from 'iconv-lite';
import { WORLD_LIMITS } from '../../world/limits.ts';
import type { FileContent, Files } from '../files.ts';
import { cannotRead, type Report } from '../report.ts';
import { SIZE_LIMIT } from './limits.ts';
import { Source, startOf } from './source.ts';

const OPENING_BYTES = 4096;

/** UTF-8, and UTF-16 in each byte order. The detector's other recognisers are slow, and guess at languages. */
const UNICODE = detect.DEFAULT_CS_RECOGNIZERS.slice(0, 3);
/** The detector's confidence in an encoding when it has seen nothing for it or against it. */
const NO_EVIDENCE = 10;
const LEGACY_ENCODING = 'windows-1252';

export function readSource(file: string, files: Files, report: Report): Source {
  const content = read(file, WORLD_LIMITS.bytes + 1, files, report);
  if (Buffer.byteLength(content) > WORLD_LIMITS.bytes) {
    report.abandon('too-large', startOf(file), `This file passes ${SIZE_LIMIT}.`);
  }

  const { text, encoding } = decode(content);
  const source = new Source(file, unfenced(text));
  if (!/\S/.test(source.text)) report.abandon('empty-file', source.at(0), 'This file is empty.');
  const [doubtful, warning] =
    encoding === LEGACY_ENCODING
      ? [/[^\0-\x7f]/, 'This file is not UTF-8, so it was read as Windows-1252.']
      : [/\ufffd/, 'A character here is not in the encoding of the rest of the file, and was lost. Type it again.'];
  const offset = encoding ? source.text.search(doubtful) : -1;
  if (offset >= 0) report.add('legacy-encoding', source.at(offset), warning);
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
  const encoding =
    detect(content, UNICODE).find(({ confidence }) => confidence > NO_EVIDENCE)?.charsetName ?? LEGACY_ENCODING;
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
