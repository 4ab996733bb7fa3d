// A table for a spreadsheet, in which text from players and worlds stays text.
import { stringify } from 'csv-stringify/sync';

export type Row = readonly (string | number)[];

/** A spreadsheet may trim a cell before it looks for a formula. */
const trimmed = (cell: string | number): string | number => (typeof cell === 'string' ? cell.trim() : cell);

/** A file starts with `bom`, without which Excel does not read UTF-8. */
export function csvOf(rows: readonly Row[], { bom = false } = {}): string {
  return stringify(
    rows.map((row) => row.map(trimmed)),
    // Where the list separator is a semicolon, an unquoted one would start a cell of its own.
    { bom, record_delimiter: 'windows', escape_formulas: true, quoted_match: /[;\t\r\n]/ },
  );
}
