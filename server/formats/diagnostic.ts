// One error or warning about a world's file, and how it is shown.
import stringWidth from 'string-width';
import { plainLine } from '../world/text.ts';
import type { Code } from './codes.ts';

export interface Diagnostic {
  readonly severity: 'error' | 'warning';
  readonly code: Code;
  readonly message: string;
  readonly file: string;
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 code units, as editors count. */
  readonly column: number;
  readonly advice: string;
  /** The offending line, or the part of a long one that is around the column. */
  readonly source: string;
  /** The column in `source` at which the fault is. */
  readonly sourceColumn: number;
}

const LONGEST_QUOTATION = 60;

/** A name from a world, in quotes and cut to a length that suits a message. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}...` : text}"`;
}

export const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** Several lines, with no line break at the end. */
export function formatDiagnostic(diagnostic: Diagnostic): string {
  const { severity, code, message, file, line, column, advice, source, sourceColumn } = diagnostic;
  const pointer = `${' '.repeat(stringWidth(source.slice(0, sourceColumn - 1)))}^`;
  const excerpt = source.trim() ? [`  | ${source}`, `  | ${pointer}`] : [];
  return [`${plainLine(file)}:${line}:${column}: ${severity}: ${message} [${code}]`, ...excerpt, `  ${advice}`].join(
    '\n',
  );
}
