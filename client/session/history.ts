// The lines that were typed in this tab, for the arrow keys.
import { slot } from './storage.ts';

const MOST_LINES = 100;

export class History {
  readonly #slot = slot<string[]>('sessionStorage', 'history');
  #lines = this.#slot.read() ?? [];
  /** How many lines back the player has gone. */
  #depth = 0;
  #draft = '';

  add(line: string): void {
    this.#keep(line === this.#lines.at(-1) ? this.#lines : [...this.#lines, line].slice(-MOST_LINES));
  }

  clear(): void {
    this.#keep([]);
  }

  /** The line before or after the one shown. Coming forward past the newest brings back what was being typed. */
  browse(direction: 'back' | 'forward', shown: string): string {
    if (this.#depth === 0) this.#draft = shown;
    this.#depth = Math.max(0, Math.min(this.#lines.length, this.#depth + (direction === 'back' ? 1 : -1)));
    return this.#lines[this.#lines.length - this.#depth] ?? this.#draft;
  }

  #keep(lines: string[]): void {
    this.#lines = lines;
    this.#depth = 0;
    this.#slot.write(lines);
  }
}
