// Opens the zips among an upload. Each entry is checked against its checksum, so a damaged one never becomes a world.

import { extname } from 'node:path';
import { type FileEntry, Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { quote } from '../formats/diagnostic.ts';
import type { FileContent } from '../formats/files.ts';
import { counted } from '../world/text.ts';
import { READING } from './archive.ts';
import { isClutter, tidyName } from './names.ts';
import { Refusal } from './refusal.ts';

export interface SentFile {
  readonly name: string;
  /** Text is what an author typed. Bytes are an upload, which may be a zip, or no text at all. */
  readonly content: FileContent;
}

export interface UnzippingLimits {
  readonly maxUploadBytes: number;
  readonly maxUploadFiles: number;
}

/** Replaces each zip by its files. The limits cover all the zips, and an entry is counted before it is inflated. */
export async function withZipsOpened(
  sent: readonly SentFile[],
  { maxUploadBytes, maxUploadFiles }: UnzippingLimits,
): Promise<{ files: SentFile[]; skipped: string[] }> {
  const files: SentFile[] = [];
  const skipped: string[] = [];
  const pastLimit = (limit: string): Refusal =>
    new Refusal('too-large', `A zip may unpack to ${limit}, which is the limit.`);
  let [entries, bytes] = [0, 0];

  async function open(zipName: string, zip: Uint8Array): Promise<void> {
    for await (const entry of new ZipReader(new Uint8ArrayReader(zip), READING).getEntriesGenerator()) {
      if (++entries > maxUploadFiles) throw pastLimit(counted(maxUploadFiles, 'file'));
      if (entry.directory || entry.filename.endsWith('\\')) continue;
      const name = tidyName(entry.filename);
      if (isClutter(name)) {
        skipped.push(name);
        continue;
      }
      bytes += Math.max(entry.compressedSize, entry.uncompressedSize);
      if (bytes > maxUploadBytes) throw pastLimit(counted(maxUploadBytes, 'byte'));
      files.push({ name, content: await contentOf(entry, `${quote(name)} in ${zipName}`) });
    }
  }

  for (const file of sent) {
    const name = tidyName(file.name);
    if (typeof file.content === 'string' || !isZip(name, file.content)) files.push(file);
    else
      await open(quote(name), file.content).catch((error) => {
        if (error instanceof Refusal) throw error;
        throw new Refusal(
          'unfit',
          `${quote(name)} cannot be opened as a zip, and may be damaged. Send the files themselves.`,
        );
      });
  }
  return { files, skipped };
}

async function contentOf(entry: FileEntry, described: string): Promise<Uint8Array> {
  if (entry.encrypted)
    throw new Refusal(
      'unfit',
      `${described} is encrypted. Zip it again with no password, or send the files themselves.`,
    );
  return entry.getData(new Uint8ArrayWriter()).catch(() => {
    throw new Refusal(
      'unfit',
      `${described} is damaged, or cannot be unpacked to match its checksum. Zip it again, or send the files themselves.`,
    );
  });
}

/** Goes by the name where there is an extension, as a word processor's files are zips too. */
function isZip(name: string, content: Uint8Array): boolean {
  if (isClutter(name)) return false;
  return extname(name) ? /\.zip$/i.test(name) : Buffer.from(content.subarray(0, 4)).toString() === 'PK\x03\x04';
}
