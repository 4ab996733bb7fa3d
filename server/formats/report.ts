// Collects the diagnostics of one load. A flood of one kind is counted, not kept.
import { getSystemErrorMap } from 'node:util';
import { plainLine } from '../world/text.ts';
import { CODES, type Code } from './codes.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { Place } from './reading/source.ts';

export const MOST_OF_ONE_CODE = 50;
const LONGEST_MESSAGE = 400;

/** Unwinds from a fault that has been reported, and past which a file cannot be read. */
class Abandoned extends Error {}

export function diagnose(code: Code, { source, offset }: Place, message: string): Diagnostic {
  const { severity, advice } = CODES[code];
  const brief = message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}...` : message;
  return { severity, code, message: plainLine(brief), ...source.locate(offset), advice };
}

export function cannotRead(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return `This cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`;
}

export class Report {
  errorCount = 0;
  /** The keys that had no effect, each once. */
  readonly ignoredKeys = new Set<string>();
  readonly #kept: Diagnostic[] = [];
  readonly #counts = new Map<Code, number>();
  readonly #firstOmitted = new Map<Code, Place>();

  /** A place that takes work to find may be given as a function, which is not called for what a flood drops. */
  add(code: Code, where: Place | (() => Place), message: string): void {
    const count = (this.#counts.get(code) ?? 0) + 1;
    this.#counts.set(code, count);
    if (CODES[code].severity === 'error') this.errorCount++;
    if (count > MOST_OF_ONE_CODE + 1) return;
    const place = typeof where === 'function' ? where() : where;
    if (count <= MOST_OF_ONE_CODE) this.#kept.push(diagnose(code, place, message));
    else this.#firstOmitted.set(code, place);
  }

  /** Reports a fault, and gives up on the work of the nearest `attempt`. */
  abandon(code: Code, place: Place, message: string): never {
    this.add(code, place, message);
    throw new Abandoned();
  }

  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (error instanceof Abandoned) return undefined;
      throw error;
    }
  }

  /** In the order of their places, followed by a count of those left out. */
  diagnostics(): Diagnostic[] {
    const omissions = [...this.#firstOmitted].map(([code, place]) => {
      const omitted = ((this.#counts.get(code) ?? 0) - MOST_OF_ONE_CODE).toLocaleString('en');
      return diagnose('more-omitted', place, `Not shown: ${omitted} more of the kind ${code}.`);
    });
    const byPlace = (a: Diagnostic, b: Diagnostic): number =>
      a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column;
    return [...this.#kept.toSorted(byPlace), ...omissions];
  }
}
