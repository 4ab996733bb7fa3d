// The jobs that pack and read drafts.

import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { inLobbyOrder, listingOf, readingOf, type WorldReading } from '../catalogue/listing.ts';
import { findWorlds, loadFiles, loadWorld } from '../formats/load.ts';
import { printNative } from '../formats/native/print.ts';
import { decode } from '../formats/reading/text.ts';
import type { DraftFiles } from '../protocol/studio.ts';
import { unpack } from './archive.ts';
import { type PackedDraft, type PackingLimits, packFiles } from './packing.ts';
import { Refusal } from './refusal.ts';
import type { SentFile } from './zips.ts';

export interface DraftReading extends WorldReading {
  readonly format?: string;
  /** The world as `convert` prints it. Present if it has no error. */
  readonly native?: string;
  /** The ids of the rooms, in the world's order. Present if it has no error. */
  readonly roomIds?: readonly string[];
}

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Example {
  readonly world: string;
  readonly title: string;
  readonly blurb: string;
  readonly files: readonly SentFile[];
}

/** The files of the example worlds. A host's own worlds may lie beside them, and must not be offered for copying. */
const BUNDLED_FILES: ReadonlySet<string> = new Set([
  ...['dawn.json', 'observatory.json', 'vacant.json'],
  ...['bees/events.json', 'bees/items.json', 'bees/rooms.json', 'bees.rules.json'],
  ...['curtain.json', 'curtain.rules.json'],
  ...['ferns.json', 'ferns.rules.json'],
  ...['larder.scm', 'larder.rules.json'],
  ...['magpie.sao', 'magpie.rules.json'],
  ...['parcel.map', 'parcel.rules.json'],
]);

export async function pack(
  sent: readonly SentFile[],
  limits: PackingLimits,
): Promise<PackedDraft | Pick<Refusal, 'cause' | 'message'>> {
  try {
    return await packFiles(sent, limits);
  } catch (error) {
    if (error instanceof Refusal) return { cause: error.cause, message: error.message };
    throw error;
  }
}

export async function read(archive: Uint8Array, name: string): Promise<DraftReading> {
  const loaded = loadFiles(await unpack(archive), name);
  const native = loaded.definition && `${printNative(loaded.definition)}\n`;
  return {
    ...readingOf(loaded),
    format: loaded.format,
    native,
    roomIds: loaded.definition && Object.keys(loaded.definition.rooms),
  };
}

/** Prints the draft in the latest version of the native format, whatever version it was in. */
export async function convert(
  archive: Uint8Array,
  name: string,
): Promise<Pick<DraftReading, 'diagnostics' | 'native'>> {
  const { definition, diagnostics } = loadFiles(await unpack(archive), name);
  return { diagnostics, native: definition && `${printNative(definition)}\n` };
}

export const texts = async (archive: Uint8Array): Promise<DraftFiles> =>
  Object.fromEntries(Object.entries(await unpack(archive)).map(([name, bytes]) => [name, decode(bytes).text]));

/** The draft's one file, or nothing if it has several. */
export async function onlyFile(archive: Uint8Array): Promise<NamedFile | undefined> {
  const [first, second] = Object.entries(await unpack(archive));
  return first && !second ? { name: first[0], bytes: first[1] } : undefined;
}

export function examples(folder: string): Example[] {
  const isBundled = (file: string): boolean => BUNDLED_FILES.has(relative(folder, file).replaceAll(sep, '/'));
  const worlds = findWorlds(folder).worlds.filter(({ files }) => files.every(isBundled));
  const listings = worlds.flatMap(({ id, path, files }) => {
    const { edition } = readingOf(loadWorld(path));
    return edition ? { ...listingOf(id, edition), files } : [];
  });
  return listings.sort(inLobbyOrder).map(({ worldId, title, blurb, files }) => ({
    world: worldId,
    title,
    blurb,
    files: files.map((file) => ({ name: relative(folder, file), content: readFileSync(file) })),
  }));
}
