// The Z-machine's two windows. The lower one is a stream of text, left unwrapped so that each reader can wrap it. The
// upper one is a grid, which holds the status line, and at times a menu or a quotation box.

import type { Budget } from './budget.ts';

export const COLUMNS = 80;
export const ROWS = 40;
/** A taller upper window is a menu or a picture, which is shown among the text. */
const MOST_STATUS_ROWS = 3;
/** A change of style takes about this much room in a message, so it counts as output. */
const CHARACTERS_IN_A_RUN = 16;

export interface Style {
  readonly bold?: true;
  readonly italic?: true;
  readonly fixed?: true;
}

export type Piece =
  | { readonly type: 'text'; text: string; readonly style: Style }
  | { readonly type: 'box' | 'window'; readonly rows: readonly string[] };

/** What lasts from one turn to the next. It is stored, so its shape is permanent. */
export interface UpperWindow {
  rows: string[];
  height: number;
  isSelected: boolean;
  row: number;
  column: number;
}

export const closedWindow = (): UpperWindow => ({ rows: [], height: 0, isSelected: false, row: 0, column: 0 });

const isSameStyle = (one: Style, other: Style): boolean =>
  one.bold === other.bold && one.italic === other.italic && one.fixed === other.fixed;

/** The screen for the length of one turn. */
export class Screen {
  readonly upper: UpperWindow;
  readonly #budget: Budget;
  readonly #pieces: Piece[] = [];
  readonly #rowsWritten = new Set<number>();

  constructor(upper: UpperWindow, budget: Budget) {
    this.upper = upper;
    this.#budget = budget;
  }

  get isMenu(): boolean {
    return this.upper.height > MOST_STATUS_ROWS;
  }

  get statusLine(): string {
    return this.#visibleRows()
      .slice(0, this.isMenu ? 1 : undefined)
      .join('\n')
      .trimEnd();
  }

  print(text: string, style: Style): void {
    if (this.upper.isSelected) return this.#draw(text);
    const last = this.#pieces.at(-1);
    const goesOn = last?.type === 'text' && isSameStyle(last.style, style);
    this.#budget.print(text.length + (goesOn ? 0 : CHARACTERS_IN_A_RUN));
    if (goesOn) last.text += text;
    else this.#pieces.push({ type: 'text', text, style });
  }

  /** A story shows a quotation by drawing it in a tall window, and shrinking the window from under it. */
  split(rows: number): void {
    const { upper } = this;
    upper.height = Math.min(rows, ROWS);
    const uncovered = upper.rows.splice(upper.height);
    const isNew = uncovered.some((row, index) => row.trim() && this.#rowsWritten.has(upper.height + index));
    if (isNew) {
      this.#budget.print(uncovered.length * COLUMNS);
      this.#pieces.push({ type: 'box', rows: uncovered });
    }
    if (upper.row >= upper.height) upper.row = upper.column = 0;
  }

  select(isUpper: boolean): void {
    this.upper.isSelected = isUpper;
    this.moveCursor(0, 0);
  }

  moveCursor(row: number, column: number): void {
    const { upper } = this;
    if (!upper.isSelected || row < 0 || row >= ROWS) return;
    upper.row = row;
    upper.column = column >= 0 && column < COLUMNS ? column : 0;
    // Some stories draw below their window, and count on it to grow.
    if (row > 0) upper.height = Math.max(upper.height, row + 1);
  }

  clearUpper(): void {
    Object.assign(this.upper, { rows: [], row: 0, column: 0 });
  }

  /** What has been read stays in the transcript, so a cleared window is only a new paragraph. */
  clearLower(): void {
    if (this.#pieces.length === 0) return;
    this.#budget.print(CHARACTERS_IN_A_RUN);
    this.#pieces.push({ type: 'text', text: '\n\n', style: {} });
  }

  eraseToEndOfRow(): void {
    const { isSelected, rows, row, column } = this.upper;
    if (isSelected && rows[row]) rows[row] = rows[row].slice(0, column);
  }

  /** All that the turn has shown. `hasOwnStatusLine` is false where the interpreter draws that apart from the window. */
  finish(hasOwnStatusLine: boolean): Piece[] {
    const rows = this.#visibleRows();
    const isShown = (this.isMenu || !hasOwnStatusLine) && rows.some(Boolean);
    const isRedrawn = [...this.#rowsWritten].some((row) => row > 0 || !hasOwnStatusLine);
    return isShown && isRedrawn ? [{ type: 'window', rows }, ...this.#pieces] : this.#pieces;
  }

  #visibleRows(): string[] {
    return this.upper.rows.slice(0, this.upper.height).map((row) => row.trimEnd());
  }

  #draw(text: string): void {
    const { upper } = this;
    for (const [index, line] of text.split('\n').entries()) {
      if (index > 0) Object.assign(upper, { row: Math.min(upper.row + 1, ROWS), column: 0 });
      const shown = line.slice(0, COLUMNS - upper.column);
      if (!shown || upper.row >= upper.height) continue;
      while (upper.rows.length <= upper.row) upper.rows.push('');
      const old = (upper.rows[upper.row] ?? '').padEnd(upper.column);
      upper.rows[upper.row] = old.slice(0, upper.column) + shown + old.slice(upper.column + shown.length);
      upper.column += shown.length;
      this.#rowsWritten.add(upper.row);
    }
  }
}
