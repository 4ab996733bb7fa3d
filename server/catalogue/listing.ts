// What is kept of a world that has been read. It is not compiled, so a world that nobody plays costs only its bytes.

import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Diagnostic } from '../formats/diagnostic.ts';
import type { Loaded } from '../formats/load.ts';
import { startOf } from '../formats/reading/source.ts';
import { diagnose } from '../formats/report.ts';
import type { LoadedStory } from '../formats/story.ts';
import { PastLimit } from '../jobs/errors.ts';
import { sketchOf } from '../mapping/sketch.ts';
import type { Cover } from '../protocol/messages.ts';
import type { StoryFile } from '../stories/story-file.ts';
import { STORY_FORMAT } from '../stories/story-file.ts';
import type { Pinnable } from '../world/snapshot.ts';
import { SMALL_SNAPSHOT } from '../world/snapshot.ts';
import { plainLine } from '../world/text.ts';

/** One version of a world. */
export interface Edition {
  /** Empty if the world has no title. */
  readonly title: string;
  readonly blurb: string;
  readonly featured: boolean;
  readonly format: string;
  readonly rooms: number;
  readonly fewestPlayers: number;
  readonly cover: Cover;
  readonly snapshot: Pinnable;
  /** A story's cover, as PNG or JPEG. */
  readonly picture?: Uint8Array;
  /** The hash of the native text or the story's code, by which a game pins this version. */
  readonly worldHash: string;
}

export interface WorldReading {
  readonly diagnostics: readonly Diagnostic[];
  /** Present if and only if there is no error. */
  readonly edition?: Edition;
}

/** A world that is on offer. */
export interface Listing extends Omit<Edition, 'snapshot'> {
  readonly worldId: string;
  /** Absent if the store has the snapshot already, as it does for a published world. */
  readonly snapshot?: Pinnable;
}

/** A world whose files have an error. An earlier version may still be on offer. */
export interface BrokenWorld {
  readonly worldId: string;
  /** Errors first, each with its file's path below the maps folder. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Titles and blurbs are cut short, as every lobby is sent them all. */
const LONGEST_TITLE = 200;
const LONGEST_BLURB = 1000;
/** A world's prose and rules take about a minute to play for each this much of its native text. */
const CHARACTERS_A_MINUTE = 900;

export function readingOf({ format, diagnostics, definition, world }: Loaded): WorldReading {
  if (!world || !format) return { diagnostics };
  const text = JSON.stringify(definition);
  const edition = {
    title: cut(world.title ?? '', LONGEST_TITLE),
    blurb: cut(world.blurb ?? '', LONGEST_BLURB),
    featured: world.featured,
    format,
    rooms: world.roomCount,
    fewestPlayers: world.fewestPlayers,
    cover: {
      minutes: world.about?.minutes ?? Math.ceil(text.length / CHARACTERS_A_MINUTE),
      sketch: sketchOf(world),
      author: world.about?.author && cut(world.about.author, LONGEST_TITLE),
      colour: definition.cover?.colour,
      emblem: definition.cover?.emblem && plainLine(definition.cover.emblem),
    },
    snapshot: text.length > SMALL_SNAPSHOT ? gzipSync(text) : text,
    worldHash: createHash('sha256').update(text).digest('hex'),
  };
  return { diagnostics, edition };
}

/** All that the lobby has of a story, given what its file says of itself. */
export function aboutStory(
  { title, blurb, hash }: Pick<StoryFile, 'title' | 'blurb' | 'hash'>,
  hasPicture: boolean,
): Omit<Edition, 'snapshot'> {
  return {
    title: cut(title, LONGEST_TITLE),
    blurb: cut(blurb, LONGEST_BLURB),
    featured: false,
    format: STORY_FORMAT,
    rooms: 0,
    fewestPlayers: 1,
    cover: hasPicture ? { picture: `covers/${hash}` } : {},
    worldHash: hash,
  };
}

export function readingOfStory({ story, diagnostics }: LoadedStory): WorldReading {
  if (!story) return { diagnostics };
  const { bytes, picture } = story;
  return { diagnostics, edition: { ...aboutStory(story, picture !== undefined), snapshot: { story: bytes }, picture } };
}

/** For `catch`: a job that passed a limit becomes a world that is refused by name. Other errors may pass, and are thrown. */
export const refusalOf =
  (file: string) =>
  (error: unknown): WorldReading => {
    if (error instanceof PastLimit) return { diagnostics: [diagnose('too-costly', startOf(file), error.message)] };
    throw error;
  };

export const listingOf = (worldId: string, edition: Edition): Listing => ({
  ...edition,
  worldId,
  title: edition.title || worldId,
});

export const inLobbyOrder = (a: Listing, b: Listing): number =>
  Number(b.featured) - Number(a.featured) || (a.worldId < b.worldId ? -1 : 1);

function cut(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Surrogate}$/u, '')}...` : text;
}
