// Turns what a story printed into the blocks of a reply.

import { type RichText, RichTextWriter, type Run } from '../protocol/blocks.ts';
import type { Piece } from './machine/screen.ts';

type Line = Run[];

const textOf = (line: Line): string => line.map(({ text }) => text).join('');
const isStyled = ({ text, bold, italic, fixed }: Run): boolean => Boolean((bold || italic || fixed) && text.trim());

/** The story's own prompt is left out, as each transport has one. */
export function passageOf(pieces: readonly Piece[], roomName: string): RichText {
  const paragraphs: RichText[] = [];
  let lines: Line[] = [[]];
  const endText = (): void => {
    for (const paragraph of paragraphsAmong(lines)) paragraphs.push(setParagraph(paragraph, roomName));
    lines = [[]];
  };

  for (const piece of pieces) {
    if (piece.type === 'text') {
      for (const [index, text] of piece.text.split('\n').entries()) {
        if (index > 0) lines.push([]);
        if (text) lines.at(-1)?.push({ text, ...piece.style });
      }
      continue;
    }
    // A quotation box may be drawn after the prompt.
    dropPrompt(lines);
    endText();
    const text = withoutMargins(piece.rows);
    paragraphs.push([
      piece.type === 'box' ? { form: 'quotation', text, body: text.trimEnd() } : { form: 'window', text },
    ]);
  }
  dropPrompt(lines);
  endText();

  const writer = new RichTextWriter();
  for (const [index, paragraph] of paragraphs.entries()) {
    if (index > 0) writer.write('\n');
    writer.write(paragraph);
  }
  return writer.richText;
}

function dropPrompt(lines: Line[]): void {
  const line = lines.at(-1) ?? [];
  while (line.at(-1)?.text.trim() === '') line.pop();
  const last = line.pop();
  if (last) line.push({ ...last, text: last.text.trimEnd().replace(/>$/, '').trimEnd() });
}

function paragraphsAmong(lines: readonly Line[]): Line[][] {
  const paragraphs: Line[][] = [[]];
  for (const line of lines) {
    if (textOf(line).trim()) paragraphs.at(-1)?.push(line);
    else paragraphs.push([]);
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

/** A line that is only the room's name is its heading. */
function setParagraph(lines: readonly Line[], roomName: string): RichText {
  const heading = lines.findIndex((line) => textOf(line).trim() === roomName);
  if (heading < 0) return setLines(lines);
  const writer = new RichTextWriter();
  writer.write(setLines(lines.slice(0, heading)));
  writer.write([{ form: 'heading', title: roomName, text: `${textOf(lines[heading] ?? [])}\n` }]);
  writer.write(setLines(lines.slice(heading + 1)));
  return writer.richText;
}

function setLines(lines: readonly Line[]): RichText {
  const runs = lines.flatMap((line) => [...line, { text: '\n' }]);
  return runs.some(isStyled) ? [{ form: 'styled', text: textOf(runs), runs }] : textOf(runs);
}

function withoutMargins(rows: readonly string[]): string {
  const indent = rows.reduce((least, row) => (row.trim() ? Math.min(least, row.search(/\S/)) : least), Infinity);
  const text = rows.map((row) => row.slice(indent).trimEnd()).join('\n');
  return `${text.replace(/\n{3,}/g, '\n\n').replace(/^\n+|\n+$/g, '')}\n`;
}
