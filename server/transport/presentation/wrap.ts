// Wraps a line by display width. It runs for each reader of each message, which wrap-ansi is too slow for.
import stringWidth from 'string-width';
import { remembering } from '../../world/collections.ts';

/** What a terminal draws as one: a flag, or a character with its accents, skin tone and joined emoji. */
const CLUSTER = /\p{Regional_Indicator}{2}|.(?:[\p{Mark}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic}){0,16}/suy;
const FIRST_COMBINING_CODE = 0x300;
const SPACE = 0x20;
const TAB = 0x09;
const TAB_COLUMNS = 8;
const MOST_REMEMBERED_WIDTHS = 8192;

const widthOf = remembering(MOST_REMEMBERED_WIDTHS, (cluster: string) => stringWidth(cluster));

/** Where the row that begins at `start` ends: at its last space, or inside a word that is wider than a row. */
function endOfRow(line: string, start: number, columns: number): number {
  let lastGap = 0;
  let used = 0;
  for (let at = start; at < line.length; ) {
    const code = line.charCodeAt(at);
    let length = 1;
    if (code === SPACE && at > start && line.charCodeAt(at - 1) !== SPACE) lastGap = at;
    if (code === TAB) used += TAB_COLUMNS;
    else if (code >= FIRST_COMBINING_CODE || line.charCodeAt(at + 1) >= FIRST_COMBINING_CODE) {
      CLUSTER.lastIndex = at;
      const cluster = CLUSTER.exec(line)?.[0] ?? ' ';
      length = cluster.length;
      used += widthOf(cluster);
    } else used++;
    if (used > columns && at > start) return lastGap || at;
    at += length;
  }
  return line.length;
}

/** Rows after the first are indented as the first is, and by `hang` columns more. */
export function wrapLine(line: string, columns: number, hang: number): string {
  let end = endOfRow(line, 0, columns);
  if (end === line.length) return line;
  const indent = Math.min(line.search(/[^ ]|$/) + hang, Math.floor(columns / 2));
  const lineBreak = `\n${' '.repeat(indent)}`;
  let wrapped = line.slice(0, end);
  for (let start = end; ; start = end) {
    while (line.charCodeAt(start) === SPACE) start++;
    if (start === line.length) return wrapped;
    end = endOfRow(line, start, columns - indent);
    wrapped += lineBreak + line.slice(start, end);
  }
}
