// Loads a compiled story. It is the one kind of file that no importer turns into a world.

import { HEADER_BYTES, looksLikeStory, readStoryFile, type StoryFile } from '../stories/story-file.ts';
import type { Diagnostic } from './diagnostic.ts';
import { DISK } from './disk.ts';
import type { Files } from './files.ts';
import { startOf } from './reading/source.ts';
import { cannotRead, diagnose } from './report.ts';

export interface LoadedStory {
  /** Present if and only if there is no error. */
  readonly story?: StoryFile;
  readonly diagnostics: Diagnostic[];
}

/** A Blorb may hold pictures and sounds, which are passed over. */
const MOST_BYTES = 256 * 2 ** 20;

/** A pipe is never taken for a story, as looking at its start would use that up. */
export function isStoryFile(file: string, files: Files): boolean {
  try {
    const opening = files.kindOf(file) === 'file' && files.read(file, HEADER_BYTES);
    return opening instanceof Uint8Array && looksLikeStory(file, opening);
  } catch {
    // Reading it as a world says why it cannot be read.
    return false;
  }
}

/** Returns undefined for a file that is not a Z-machine story. A damaged story gives diagnostics, not an exception. */
export function loadStory(file: string): LoadedStory | undefined {
  if (!isStoryFile(file, DISK)) return undefined;
  try {
    const story = readStoryFile(DISK.read(file, MOST_BYTES) as Uint8Array);
    return 'code' in story
      ? { diagnostics: [diagnose(story.code, startOf(file), story.message)] }
      : { story, diagnostics: [] };
  } catch (error) {
    return { diagnostics: [diagnose('unreadable-file', startOf(file), cannotRead(error))] };
  }
}
