// Turns the files that an author sent into one revision's archive, or refuses them.

import { quote } from '../formats/diagnostic.ts';
import type { FileContent } from '../formats/files.ts';
import { decode } from '../formats/reading/text.ts';
import { counted } from '../world/text.ts';
import { archiveOf } from './archive.ts';
import { isClutter, tidyName } from './names.ts';
import { Refusal, tooLargeADraft } from './refusal.ts';
import type { SentFile, UnzippingLimits } from './zips.ts';
import { withZipsOpened } from './zips.ts';

export interface PackingLimits extends UnzippingLimits {
  readonly maxDraftBytes: number;
  readonly maxDraftFiles: number;
}

export interface PackedDraft {
  readonly archive: Uint8Array;
  /** The size of its files, unpacked. */
  readonly bytes: number;
  readonly leftOut: readonly string[];
}

const LONGEST_NAME = 200;
const OPENING_BYTES = 4096;

export async function packFiles(sent: readonly SentFile[], limits: PackingLimits): Promise<PackedDraft> {
  const { files, skipped } = await withZipsOpened(sent, limits);
  const leftOut = skipped.map((name) => name.slice(0, LONGEST_NAME));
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
  return { archive: await archiveOf(kept), bytes, leftOut };
}

/** A file that is named like a world is kept whatever it holds, so that reading it says what is wrong. */
function isText(name: string, content: FileContent): boolean {
  if (typeof content === 'string' || /\.(?:map|json|scm|sao)$/i.test(name)) return true;
  // biome-ignore lint/suspicious/noControlCharactersInRegex: no text has these
  return !/[\0-\x08]/.test(decode(content.subarray(0, OPENING_BYTES)).text);
}
