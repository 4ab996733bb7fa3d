// What a file that is met in a folder is good for.
import { looksLikeScheme } from './dungeon/dungeon.ts';
import { isWholeGame } from './events/parts.ts';
import { identify } from './identify.ts';
import { readOpening } from './reading/file.ts';
import { Report } from './report.ts';

export type Role =
  | 'world'
  /** A whole events game. */
  | 'game'
  /** The rooms or the events of an events game, which make their folder a world. */
  | 'part'
  /** An events game's items, which are too like other data to prove anything alone. */
  | 'items'
  /** Named like a world, but it cannot be read or parsed. */
  | 'broken'
  | 'other';

export function roleOf(file: string): Role {
  const isNamedLikeWorld = /\.(?:map|json)$/i.test(file);
  const unreadable = isNamedLikeWorld ? 'broken' : 'other';
  try {
    if (!isNamedLikeWorld && !mayBeWorld(readOpening(file))) return 'other';
    const content = identify(file, new Report());
    if (content.type !== 'parts') return content.type;
    if (isWholeGame(content.parts)) return 'game';
    return content.parts.rooms.length + content.parts.events.length > 0 ? 'part' : 'items';
  } catch {
    // Whatever went wrong, loading the file says so.
    return unreadable;
  }
}

function mayBeWorld(opening: string): boolean {
  return /^\s*[[{/#]/.test(opening) || looksLikeScheme(opening);
}
