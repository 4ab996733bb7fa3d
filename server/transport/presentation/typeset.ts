// Sets one message's text in a style.
import anyAscii from 'any-ascii';
import type { TextKind } from '../../protocol/messages.ts';
import type { Style } from './style.ts';
import { wrapLine } from './wrap.ts';

const BOLD = '\x1b[1m';
const RESET = '\x1b[0m';

/** Green, cyan and yellow, from the eight colours that a terminal's theme keeps legible. */
const COLOURS = { news: '\x1b[32m', chat: '\x1b[36m', notice: '\x1b[33m' } as const;

/** The line that names a room, in either voice. */
const ROOM_HEADING = /^(?:> .|You are in the [^.]+\.$)/;

/** A player's words never start a row, where they could pass for someone else's. */
const CHAT_HANG = 2;

/** For clients that mangle anything else. Only the runs that need it are respelt, as most text has none. */
export const toAscii = (text: string): string => text.replace(/\P{ASCII}+/gu, (run) => anyAscii(run));

export function typeset(text: string, kind: TextKind, { ascii, colour, width }: Style): string {
  const spelt = ascii ? toAscii(text) : text;
  if (!colour && width === 0) return spelt;
  const hang = kind === 'chat' ? CHAT_HANG : 0;
  const lines = spelt.split('\n').map((line) => {
    const rows = width > 0 ? wrapLine(line, width, hang) : line;
    if (!colour || line === '') return rows;
    if (kind !== 'story') return COLOURS[kind] + rows + RESET;
    return ROOM_HEADING.test(line) ? BOLD + rows + RESET : rows;
  });
  return lines.join('\n');
}
