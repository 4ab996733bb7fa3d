// Sets one message's text in a style.

import anyAscii from 'any-ascii';
import type { Block, MessageText } from '../../protocol/blocks.ts';
import type { TextKind } from '../../protocol/messages.ts';
import type { Style } from './style.ts';
import { wrapLine } from './wrap.ts';

const BOLD = '\x1b[1m';
const MAGENTA = '\x1b[35m';
const RESET = '\x1b[0m';

/** Green, cyan and yellow, from the eight colours that a terminal's theme keeps legible. */
const COLOURS = { news: '\x1b[32m', chat: '\x1b[36m', notice: '\x1b[33m' } as const;

const EMPHASIS: Partial<Record<Block['form'], string>> = { heading: BOLD, ending: BOLD, secret: MAGENTA };

/** A player's words never start a row, where they could pass for someone else's. */
const CHAT_HANG = 2;

/** For clients that mangle anything else. Only the runs that need it are respelt, as most text has none. */
export const toAscii = (text: string): string => text.replace(/\P{ASCII}+/gu, (run) => anyAscii(run));

export function typeset({ text, blocks, kind }: MessageText & { readonly kind: TextKind }, style: Style): string {
  if (kind !== 'story') return setLines(text, style, COLOURS[kind], kind === 'chat' ? CHAT_HANG : 0);
  if (!blocks || !style.colour) return setLines(text, style);
  return blocks.map(({ form, text }) => setLines(text, style, EMPHASIS[form])).join('');
}

/** `code` colours each line by itself, as a client may show or log them one at a time. */
function setLines(text: string, { ascii, colour, width }: Style, code?: string, hang = 0): string {
  const spelt = ascii ? toAscii(text) : text;
  if (!(colour && code) && width === 0) return spelt;
  const lines = spelt.split('\n').map((line) => {
    const rows = width > 0 ? wrapLine(line, width, hang) : line;
    return colour && code && line ? code + rows + RESET : rows;
  });
  return lines.join('\n');
}
