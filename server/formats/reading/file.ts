// Reads a file's text, in whichever encoding an editor saved it.
import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { WORLD_LIMITS } from '../../world/limits.ts';
import { statOf } from '../names.ts';
import type { Report } from '../report.ts';
import { SIZE_LIMIT } from './limits.ts';
import { Source, startOf } from './source.ts';

const CHUNK_BYTES = 64 * 1024;

/** It belongs to the process, as the locks that it guards do. */
const lockedFiles = new Set<string>();

/** Closing a file drops every lock that this process holds on it, so these are never opened, by any path or link. */
export function neverOpen(files: readonly string[]): void {
  for (const file of files) lockedFiles.add(file);
}

function isLocked(file: string): boolean {
  const stats = statOf(file);
  return [...lockedFiles].map(statOf).some((locked) => locked && locked.dev === stats?.dev && locked.ino === stats.ino);
}

export function readSource(file: string, report: Report): Source {
  let bytes: Buffer | undefined;
  try {
    bytes = readWithin(file, WORLD_LIMITS.bytes);
  } catch (error) {
    report.abandon('unreadable-file', startOf(file), cannotRead(error));
  }
  if (!bytes) report.abandon('too-large', startOf(file), `This file passes ${SIZE_LIMIT}.`);

  const encoding = encodingOf(bytes);
  const source = new Source(file, unfenced(decode(bytes, encoding)));
  if (!/\S/.test(source.text)) report.abandon('empty-file', source.at(0), 'This file is empty.');
  if (encoding === 'windows-1252') {
    const first = Math.max(0, source.text.search(/[^\0-\x7f]/));
    report.add('legacy-encoding', source.at(first), 'This file is not UTF-8, so it was read as Windows-1252.');
  }
  return source;
}

/** The start of a file's text, which is enough to tell that most files are not worlds. */
export function readOpening(file: string): string {
  const bytes = withFile(file, readChunk);
  return decode(bytes, encodingOf(bytes));
}

export function cannotRead(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return `This cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`;
}

/** Nothing, if the file is longer. A pipe has no size to ask for, so the reading itself is bounded too. */
function readWithin(file: string, mostBytes: number): Buffer | undefined {
  return withFile(file, (descriptor) => {
    if (fstatSync(descriptor).size > mostBytes) return undefined;
    const chunks: Buffer[] = [];
    let total = 0;
    for (let chunk = readChunk(descriptor); chunk.length > 0; chunk = readChunk(descriptor)) {
      total += chunk.length;
      if (total > mostBytes) return undefined;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  });
}

function withFile<Result>(file: string, use: (descriptor: number) => Result): Result {
  if (isLocked(file)) throw new Error("it is one of the server's own data files");
  const descriptor = openSync(file, 'r');
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function readChunk(descriptor: number): Buffer {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  return chunk.subarray(0, readSync(descriptor, chunk));
}

/** Every format opens with an ASCII character, so UTF-16 shows itself even without a byte-order mark. */
function encodingOf(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 3);
  if (mark.startsWith('fffe') || (bytes[0] !== 0 && bytes[1] === 0)) return 'utf-16le';
  if (mark.startsWith('feff') || (bytes[0] === 0 && bytes[1] !== 0)) return 'utf-16be';
  return mark === 'efbbbf' || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

function decode(bytes: Buffer, encoding: string): string {
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses its quotes and dashes.
  const text = new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
  return text.replace(/\r\n?/g, '\n');
}

/** Blanks the Markdown fence around a world that was copied from a page, and keeps every line where it was. */
function unfenced(text: string): string {
  const opening = /^\s*```.*/.exec(text)?.[0];
  if (!opening) return text;
  const body = text.slice(opening.length).trimEnd();
  return opening.replace(/\S/g, ' ') + (body.endsWith('\n```') ? body.slice(0, -'```'.length) : body);
}
