// Turns the files that an author sent into the one zip that a revision keeps, and back.
import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { quote } from '../formats/diagnostic.ts';
import type { FileContent } from '../formats/files.ts';
import { decode } from '../formats/reading/text.ts';
import { counted } from '../world/text.ts';
import { isClutter, tidyName } from './names.ts';
import { Refusal, tooLargeADraft } from './refusal.ts';

export interface SentFile {
  readonly name: string;
  /** Text is what an author typed. Bytes are an upload, which may be a zip, or no text at all. */
  readonly content: FileContent;
}

export interface PackingLimits {
  readonly maxDraftBytes: number;
  readonly maxDraftFiles: number;
  readonly maxUploadBytes: number;
  readonly maxUploadFiles: number;
}

export interface Packed {
  readonly archive: Uint8Array;
  /** Of the files in it, unpacked. */
  readonly bytes: number;
  readonly leftOut: readonly string[];
}

const LONGEST_NAME = 200;
const OPENING_BYTES = 4096;

export function pack(sent: readonly SentFile[], limits: PackingLimits): Packed {
  const { files, skipped: leftOut } = withZipsOpened(sent, limits);
  const kept = new Map<string, Uint8Array>();
  for (const { name: given, content } of files) {
    const name = tidyName(given);
    if (name.length > LONGEST_NAME)
      throw new Refusal('unfit', `The name ${quote(name)} passes the limit of ${LONGEST_NAME} characters.`);
    if (kept.has(name)) throw new Refusal('unfit', `Two of these files are called ${quote(name)}.`);
    if (isClutter(name) || !isText(name, content)) leftOut.push(name);
    else kept.set(name, Buffer.from(content));
  }
  const bytes = [...kept.values()].reduce((sum, { length }) => sum + length, 0);
  if (kept.size === 0) throw new Refusal('unfit', 'There is no text among these files, so none can be a world.');
  if (bytes > limits.maxDraftBytes) throw new Refusal('too-large', tooLargeADraft(limits.maxDraftBytes));
  if (kept.size > limits.maxDraftFiles)
    throw new Refusal('too-large', `A draft may hold ${counted(limits.maxDraftFiles, 'file')}, which is the limit.`);
  return { archive: zipSync(Object.fromEntries(kept), { level: 3 }), bytes, leftOut };
}

/** For an archive that `pack` made. */
export const unpack = (archive: Uint8Array): Record<string, Uint8Array> => unzipSync(archive);

/** The limits are on all the zips together, and each entry is counted before it is inflated. */
function withZipsOpened(sent: readonly SentFile[], limits: PackingLimits): { files: SentFile[]; skipped: string[] } {
  const skipped: string[] = [];
  let [entries, bytes] = [0, 0];
  function isWanted({ name, size, originalSize }: { name: string; size: number; originalSize: number }): boolean {
    const pastLimit = (limit: string): Refusal =>
      new Refusal('too-large', `A zip may unpack to ${limit}, which is the limit.`);
    if (++entries > limits.maxUploadFiles) throw pastLimit(counted(limits.maxUploadFiles, 'file'));
    if (/[/\\]$/.test(name)) return false;
    const tidied = tidyName(entryName(name));
    if (isClutter(tidied)) {
      skipped.push(tidied.slice(0, LONGEST_NAME));
      return false;
    }
    bytes += Math.max(size, originalSize);
    if (bytes > limits.maxUploadBytes) throw pastLimit(counted(limits.maxUploadBytes, 'byte'));
    return true;
  }

  const files = sent.flatMap((file): SentFile[] => {
    if (typeof file.content === 'string' || !isZip(tidyName(file.name), file.content)) return [file];
    try {
      const opened = Object.entries(unzipSync(file.content, { filter: isWanted }));
      return opened.map(([name, content]) => ({ name: entryName(name), content }));
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const advice = 'It may be damaged, or have a password. Unpack it, and send the files themselves.';
      throw new Refusal('unfit', `${quote(tidyName(file.name))} cannot be opened as a zip. ${advice}`);
    }
  });
  return { files, skipped };
}

/** Content alone would not do, as a word processor's files are zips too. */
function isZip(name: string, content: Uint8Array): boolean {
  if (isClutter(name)) return false;
  return extname(name) ? /\.zip$/i.test(name) : Buffer.from(content.subarray(0, 4)).toString() === 'PK\x03\x04';
}

/** A Mac writes names in UTF-8 without saying so, and they come out as Latin-1. */
function entryName(name: string): string {
  const bytes = Buffer.from(name, 'latin1');
  return bytes.toString('latin1') === name && isUtf8(bytes) ? bytes.toString() : name;
}

/** A file that is named like a world is kept whatever it holds, so that reading it says what is wrong. */
function isText(name: string, content: FileContent): boolean {
  if (typeof content === 'string' || /\.(?:map|json|scm)$/i.test(name)) return true;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: no text has these
  return !/[\0-\x08]/.test(decode(content.subarray(0, OPENING_BYTES)).text);
}
