// Parts prose into paragraphs. A world's own text has no markup, so only its spacing can show that it is a picture.

export interface Paragraph {
  readonly text: string;
  /** Whether it needs letters of one width. */
  readonly isPreformatted: boolean;
}

/** A gap between columns, or a deep indent. */
const ALIGNED = /[^\s.!?] {3,}\S|^ {5,}\S/m;

export function paragraphsOf(prose: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  for (const text of prose
    .replace(/^\n+/, '')
    .trimEnd()
    .split(/\n{2,}/)) {
    const isPreformatted = ALIGNED.test(text);
    const above = isPreformatted && paragraphs.at(-1)?.isPreformatted ? `${paragraphs.pop()?.text}\n\n` : '';
    if (text) paragraphs.push({ text: above + text, isPreformatted });
  }
  return paragraphs;
}
