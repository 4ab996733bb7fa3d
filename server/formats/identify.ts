// Reads a file, and tells from its content what it is.

import { castle } from './castle/castle.ts';
import type { Role } from './discover.ts';
import type { Draft, JsonFormat } from './draft.ts';
import { holdsDungeon, looksLikeScheme, readDungeon } from './dungeon/dungeon.ts';
import { type EventsParts, isWholeGame, partsOf } from './events/parts.ts';
import type { Files } from './files.ts';
import { jam } from './jam/jam.ts';
import { native } from './native/native.ts';
import { parseJson } from './reading/json.ts';
import type { Place } from './reading/source.ts';
import { startOf } from './reading/source.ts';
import { readOpening, readSource } from './reading/text.ts';
import type { Report } from './report.ts';
import { roomList } from './roomlist/roomlist.ts';
import { holdsScott, readScott } from './scott/scott.ts';
import { isStoryFile } from './story.ts';

/** The most distinctive first. */
const FORMATS: readonly JsonFormat[] = [native, castle, jam, roomList];

export type Content =
  | { readonly type: 'world'; readonly format: string; readonly read: (draft: Draft) => void }
  /** Some or all of an events game, which may be spread over a folder. */
  | { readonly type: 'parts'; readonly parts: EventsParts }
  | { readonly type: 'other'; readonly place: Place };

/** Gives up on a file that cannot be read or parsed. */
export function identify(file: string, files: Files, report: Report): Content {
  if (isStoryFile(file, files))
    report.abandon('compiled-story', startOf(file), 'This is a compiled story, which has no rooms or rules to read.');
  const source = readSource(file, files, report);
  if (holdsScott(source)) return { type: 'world', format: 'scott', read: (draft) => readScott(source, draft) };
  if (looksLikeScheme(source.text)) {
    if (!holdsDungeon(source.text)) return { type: 'other', place: source.at(0) };
    return { type: 'world', format: 'dungeon', read: (draft) => readDungeon(source, draft) };
  }
  const root = parseJson(source, report);
  const parts = partsOf(root);
  const format = parts.rooms.length === 0 && FORMATS.find(({ recognises }) => recognises(root));
  if (format) return { type: 'world', format: format.name, read: (draft) => format.read(root, draft) };
  return Object.values(parts).flat().length > 0 ? { type: 'parts', parts } : { type: 'other', place: root };
}

/** What a file in a folder is good for, and its content if that had to be read. It never throws. */
export function appraise(file: string, files: Files, report: Report): { role: Role; content?: Content } {
  if (isStoryFile(file, files)) return { role: 'world' };
  const isNamedLikeWorld = /\.(?:map|json)$/i.test(file);
  try {
    if (!isNamedLikeWorld && !mayBeWorld(readOpening(file, files, report))) return { role: 'other' };
    const content = identify(file, files, report);
    return { role: roleOf(file, content), content };
  } catch {
    // Whatever went wrong, loading the file says so.
    return { role: isNamedLikeWorld ? 'broken' : 'other' };
  }
}

function roleOf(file: string, content: Content): Role {
  if (content.type === 'world') return 'world';
  if (content.type === 'parts' && isWholeGame(content.parts)) return 'game';
  // A file named .map is meant as a world, so one that is not counts as broken.
  if (/\.map$/i.test(file)) return 'broken';
  if (content.type === 'other') return 'other';
  return content.parts.rooms.length + content.parts.events.length > 0 ? 'part' : 'items';
}

const mayBeWorld = (opening: string): boolean => /^\s*(?:[[{/#]|-?\d+\s|$)/.test(opening) || looksLikeScheme(opening);
