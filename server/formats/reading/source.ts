// A file's text, and the line and column of a place in it.
import { plainLine } from '../../world/text.ts';
import type { Diagnostic } from '../diagnostic.ts';

export interface Place {
  readonly source: Source;
  readonly offset: number;
}

const EXCERPT_RADIUS = 60;

export class Source {
  readonly file: string;
  /** Its lines end in LF alone. */
  readonly text: string;
  #lineStarts: Uint32Array | undefined;

  constructor(file: string, text = '') {
    this.file = file;
    this.text = text;
  }

  at(offset: number): Place {
    return { source: this, offset };
  }

  locate(offset: number): Pick<Diagnostic, 'file' | 'line' | 'column' | 'source' | 'sourceColumn'> {
    this.#lineStarts ??= lineStartsOf(this.text);
    const index = lastAtOrBefore(this.#lineStarts, offset);
    const start = this.#lineStarts[index] ?? 0;
    const end = (this.#lineStarts[index + 1] ?? this.text.length + 1) - 1;
    const from = Math.max(start, offset - EXCERPT_RADIUS);
    const to = Math.min(end, from + 2 * EXCERPT_RADIUS);
    const before = (from > start ? '...' : '') + plainLine(this.text.slice(from, offset));
    const after = plainLine(this.text.slice(offset, to)) + (to < end ? '...' : '');
    return {
      file: this.file,
      line: index + 1,
      column: offset - start + 1,
      source: before + after,
      sourceColumn: before.length + 1,
    };
  }
}

/** Stands for a whole file or folder. */
export const startOf = (file: string): Place => new Source(file).at(0);

function lineStartsOf(text: string): Uint32Array {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return Uint32Array.from(starts);
}

function lastAtOrBefore(sorted: Uint32Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; high - low > 1; ) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) <= value) low = middle;
    else high = middle;
  }
  return low;
}
