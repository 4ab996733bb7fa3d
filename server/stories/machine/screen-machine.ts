// ifvms, with its windows drawn on a `Screen` and its work charged to a `Budget`.

import ifvms from 'ifvms';
import { Budget } from './budget.ts';
import { COLUMNS, closedWindow, ROWS, Screen } from './screen.ts';

const HEADER = { flags2: 0x11, interpreter: 0x1e, rows: 0x20, columns: 0x21, width: 0x22, height: 0x24 };
const FIXED_PITCH = 0x02;
const STREAMS = { screen: 1, table: 3 } as const;
const MOST_TABLE_STREAMS = 16;
/** What the instructions that do much at once cost, in steps. */
const COSTS = { restart: 50_000, saveUndo: 500, tokenise: 200, byte: 1 / 8 };
/** ifvms writes this character into generated code as a quotation mark, so a story that could spell it could run code. */
const QUOTE_IN_GENERATED_CODE = '\ue000';

export class ScreenMachine extends ifvms.ZVM {
  budget = new Budget(Number.POSITIVE_INFINITY);
  screen = new Screen(closedWindow(), this.budget);
  #isAbbreviating = false;
  #frame = 0;

  override get frameptr(): number {
    return this.#frame;
  }

  /** A `throw` to a frame that does not exist would otherwise unwind the empty stack for ever. */
  override set frameptr(address: number | undefined) {
    if (address === undefined) throw new Error('There is no routine to return to.');
    this.#frame = address;
  }

  override init_text(): void {
    super.init_text();
    for (const [code, character] of Object.entries(this.unicode_table))
      if (character === QUOTE_IN_GENERATED_CODE || character === '\n') this.unicode_table[Number(code)] = '?';
  }

  override _print(text: string): void {
    const { streams, bold, reverse, italic, mono } = this.io;
    const [table] = streams[STREAMS.table];
    this.budget.spend(1 + text.length * COSTS.byte);
    if (table) table[1] += text;
    else if (streams[STREAMS.screen]) {
      // ifvms keeps the header's bit in `mono` too, but only as of the last restart.
      const isFixed = mono & ~FIXED_PITCH || this.m.getUint8(HEADER.flags2) & FIXED_PITCH;
      this.screen.print(text.replaceAll('\r', '\n'), {
        bold: bold || reverse ? true : undefined,
        italic: italic ? true : undefined,
        fixed: isFixed ? true : undefined,
      });
    }
  }

  /** The streams that write to files are never opened. */
  override output_stream(stream: number, table: number): void {
    const number = Math.abs((stream << 16) >> 16);
    if (number === STREAMS.screen || number === STREAMS.table) super.output_stream(stream, table);
    if (this.io.streams[STREAMS.table].length > MOST_TABLE_STREAMS) throw new Error('Too many streams are open.');
  }

  override input_stream(): void {}
  override format(): void {}
  override v3_status(): void {}

  override open_windows(): void {
    this.statuswin = true;
    Object.assign(this.screen.upper, closedWindow());
  }

  override update_screen_size(): void {
    const { ram, version } = this;
    if (version < 4) return;
    ram.setUint16(HEADER.interpreter, 0x0141);
    ram.setUint8(HEADER.rows, ROWS);
    ram.setUint8(HEADER.columns, COLUMNS);
    if (version < 5) return;
    ram.setUint16(HEADER.width, COLUMNS);
    ram.setUint16(HEADER.height, ROWS);
  }

  override split_window(rows: number): void {
    if (this.version === 3) this.screen.clearUpper();
    this.screen.split(rows);
  }

  override set_window(window: number): void {
    this.screen.select(window !== 0);
  }

  override set_cursor(row: number, column: number): void {
    this.screen.moveCursor(row, column);
  }

  override get_cursor(table: number): void {
    this.ram.setUint16(table, this.screen.upper.row + 1);
    this.ram.setUint16(table + 2, this.screen.upper.column + 1);
  }

  /** 0 is the lower window and 1 the upper. -2 is both, and -1 also closes the upper. */
  override erase_window(window: number): void {
    if (window !== 1) this.screen.clearLower();
    if (window !== 0) this.screen.clearUpper();
    if (window === -1) Object.assign(this.screen.upper, closedWindow());
  }

  override erase_line(value: number): void {
    if (value === 1) this.screen.eraseToEndOfRow();
  }

  override restart(): void {
    this.budget.spend(COSTS.restart);
    super.restart();
  }

  override save_undo(pc: number, variable: number): number {
    this.budget.spend(COSTS.saveUndo);
    return super.save_undo(pc, variable);
  }

  override tokenise(text: number, parse: number, dictionary?: number, flag?: number): void {
    this.budget.spend(COSTS.tokenise);
    super.tokenise(text, parse, dictionary, flag);
  }

  override copy_table(from: number, to: number, size: number): void {
    this.budget.spend(Math.abs((size << 16) >> 16) * COSTS.byte);
    super.copy_table(from, to, size);
  }

  override scan_table(key: number, address: number, length: number, form?: number): number {
    this.budget.spend(length * COSTS.byte);
    return super.scan_table(key, address, length, form);
  }

  // Many released stories ask after object 0, which does not exist, and count on being told nothing.
  override get_parent(object: number): number {
    return object && super.get_parent(object);
  }

  override get_child(object: number): number {
    return object && super.get_child(object);
  }

  override insert_obj(object: number, holder: number): void {
    if (object && holder) super.insert_obj(object, holder);
  }

  /** Objects that are each other's siblings would loop within one instruction, if this were not charged for. */
  override get_sibling(object: number): number {
    this.budget.spend(COSTS.byte);
    return object && super.get_sibling(object);
  }

  /** The standard forbids an abbreviation within another, which could multiply without end in one instruction. */
  override abbr(index: number): string {
    if (this.#isAbbreviating) throw new Error('An abbreviation holds another.');
    this.#isAbbreviating = true;
    try {
      const text = String(super.abbr(index));
      this.budget.spend(text.length * COSTS.byte);
      return text;
    } finally {
      this.#isAbbreviating = false;
    }
  }
}
