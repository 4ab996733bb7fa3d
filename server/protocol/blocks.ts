// The shape of a reply: headings, prose, lists and the like, so that no transport has to guess it from the words.

/** A stretch of a list that names one thing. */
export interface Span {
  /** As it is listed, which may say more than its name: "lamp (oil: 3)". */
  readonly label: string;
  /** As it is typed. */
  readonly name: string;
}

/** A stretch of a story's text in one style. */
export interface Run {
  readonly text: string;
  readonly bold?: true;
  readonly italic?: true;
  /** It needs letters of one width. */
  readonly fixed?: true;
}

export type Block = {
  /** The block as plain text, with its line breaks. A message's `text` is that of its blocks, end to end. */
  readonly text: string;
} & (
  | { readonly form: 'prose' | 'drawing' }
  /** A paragraph of a story that is not all in one plain style. */
  | { readonly form: 'styled'; readonly runs: readonly Run[] }
  /** What a story has drawn above its text, such as a menu. */
  | { readonly form: 'window' }
  /** What one of a party typed into a story. */
  | { readonly form: 'typed'; readonly who: string; readonly line: string }
  /** The name of a room. */
  | { readonly form: 'heading'; readonly title: string }
  | { readonly form: 'list'; readonly title: string; readonly of: 'things' | 'exits'; readonly spans: readonly Span[] }
  /** What somebody else read, or what the journal kept. */
  | { readonly form: 'quotation'; readonly body: string }
  /** The numbered list of what may be said next, which State has too. */
  | { readonly form: 'choices' }
  /** What no other player is told. */
  | { readonly form: 'secret'; readonly body: string }
  | { readonly form: 'goal'; readonly title: string; readonly body: string; readonly isMet: boolean }
  /** A companion has joined the game, or woken. */
  | { readonly form: 'arrival' }
  | { readonly form: 'ending'; readonly ending: 'won' | 'lost' | 'ended' }
);

/** Some of a reply. Most are prose alone, which is left a string. */
export type RichText = string | readonly Block[];

/** What every message that has words carries. */
export interface MessageText {
  readonly text: string;
  /** Absent where all of `text` is prose. */
  readonly blocks?: readonly Block[];
}

export function flattened(richText: RichText): string {
  return typeof richText === 'string' ? richText : richText.reduce((text, block) => text + block.text, '');
}

export function messageText(richText: RichText): MessageText {
  return typeof richText === 'string' ? { text: richText } : { text: flattened(richText), blocks: richText };
}

export const richTextOf = ({ text, blocks }: MessageText): RichText => blocks ?? text;

export const joined = (...pieces: readonly RichText[]): RichText => allOf(pieces);

/** `joined`, for a list that may be too long to pass as arguments. */
export function allOf(pieces: readonly RichText[]): RichText {
  const writer = new RichTextWriter();
  for (const richText of pieces) writer.write(richText);
  return writer.richText;
}

/** Puts pieces end to end. Prose that meets prose becomes one block. */
export class RichTextWriter {
  #text = '';
  #blocks: Block[] | undefined;
  /** The prose that has come since the last block of another form. */
  #prose = '';

  get text(): string {
    return this.#text;
  }

  get richText(): RichText {
    if (!this.#blocks) return this.#text;
    return this.#prose ? [...this.#blocks, { form: 'prose', text: this.#prose }] : [...this.#blocks];
  }

  write(richText: RichText): void {
    if (typeof richText === 'string') return this.#writeProse(richText);
    for (const block of richText) {
      if (block.form === 'prose') this.#writeProse(block.text);
      else this.#writeBlock(block);
    }
  }

  #writeProse(text: string): void {
    this.#text += text;
    this.#prose += text;
  }

  #writeBlock(block: Block): void {
    this.#blocks ??= [];
    if (this.#prose) this.#blocks.push({ form: 'prose', text: this.#prose });
    this.#prose = '';
    this.#blocks.push(block);
    this.#text += block.text;
  }
}
