// The jobs that list and read the files of a maps folder.

import type { Role } from '../formats/discover.ts';
import { loadIfWorld, loadWorld } from '../formats/load.ts';
import { loadStory } from '../formats/story.ts';
import { readingOf, readingOfStory, type WorldReading } from './listing.ts';

export { surveyDisk } from '../formats/disk.ts';

/** Reads a file that may be a world by itself, a part of one, or neither. */
export function readFile(file: string): WorldReading & { role: Role } {
  const story = loadStory(file);
  if (story) return { role: 'world', ...readingOfStory(story) };
  const { role, loaded } = loadIfWorld(file);
  return { role, ...readingOf(loaded) };
}

export const readPath = (path: string): WorldReading => readingOf(loadWorld(path));
