// One story's interpreter. It keeps no game: each turn loads a snapshot, runs to the next input, and takes another.

import { type Budget, StoryFault } from './budget.ts';
import { closedWindow, Screen, type UpperWindow } from './screen.ts';
import { ScreenMachine } from './screen-machine.ts';

export type Awaited = 'line' | 'key' | 'nothing';

/** A machine that waits for input. It is stored, so its shape is permanent. */
export interface MachineSnapshot {
  /** Memory and the stack as Quetzal, in base 64. Its counter is after a read, so no other interpreter could resume it. */
  readonly quetzal: string;
  readonly flags: number;
  readonly read: { readonly storer: number; readonly text?: number; readonly parse?: number };
  readonly dice: number;
  /** Not 0 while the story has asked for a predictable sequence. */
  readonly storySeed: number;
  readonly style: readonly [bold: number, italic: number, reverse: number, mono: number];
  readonly upper: UpperWindow;
}

const FLAGS_ADDRESS = 0x11;
const NAMED_KEYS = new Map(Object.entries({ enter: 13, escape: 27, up: 129, down: 130, left: 131, right: 132 }));
const SPACE = 32;
/** With less than this many bytes of stack left, an error is taken to be its overflow. */
const STACK_MARGIN = 64;
/** Compiled blocks overlap, so they are all forgotten once they come to this many times the story's size. */
const MOST_TIMES_COMPILED = 3;

/** ifvms calls these few parts of Glk whatever its windows are. A "stream" is here the bytes of a save. */
const GLK = {
  RefStruct: class {},
  glk_select() {},
  update() {},
  glk_exit() {},
  glk_gestalt: () => 0,
  glk_stream_close() {},
  glk_get_buffer_stream: (save: Uint8Array, buffer: Uint8Array) => buffer.set(save),
  fatal_error(error: unknown): never {
    throw error;
  },
};

export class ZMachine extends ScreenMachine {
  awaited: Awaited = 'nothing';
  /** The file of the first save that the story has tried to make while `wantsSave` was set. */
  saved: Uint8Array | undefined;
  wantsSave = false;
  #dice = 0;
  #bytesCompiled = 0;
  #request: string | undefined;

  constructor(story: Uint8Array) {
    super();
    this.prepare(Uint8Array.from(story), { Glk: GLK });
    this.start();
  }

  /** `start` calls this, before there is a budget to run on. */
  override run(): void {}

  begin(seed: number, budget: Budget): void {
    this.#reset(budget);
    this.#dice = seed | 0;
    this.ram.setUint8(FLAGS_ADDRESS, this.origram[FLAGS_ADDRESS] ?? 0);
    this.restart();
    this.#execute();
  }

  load(snapshot: MachineSnapshot, budget: Budget): void {
    this.#reset(budget);
    this.restore_file(Uint8Array.from(Buffer.from(snapshot.quetzal, 'base64')));
    this.screen = new Screen(structuredClone(snapshot.upper), budget);
    this.ram.setUint8(FLAGS_ADDRESS, snapshot.flags);
    const { storer, text, parse } = snapshot.read;
    this.read_data = { storer, bufaddr: text, parseaddr: parse };
    this.awaited = text === undefined ? 'key' : 'line';
    this.#dice = snapshot.dice;
    this.xorshift_seed = snapshot.storySeed;
    [this.io.bold, this.io.italic, this.io.reverse, this.io.mono] = snapshot.style;
  }

  snapshot(): MachineSnapshot {
    const { io, read_data: read } = this;
    return {
      quetzal: Buffer.from(this.save_file(this.pc)).toString('base64'),
      flags: this.ram.getUint8(FLAGS_ADDRESS),
      read: { storer: read.storer, text: read.bufaddr, parse: read.parseaddr },
      dice: this.#dice,
      storySeed: this.xorshift_seed,
      style: [io.bold, io.italic, io.reverse, io.mono],
      upper: this.screen.upper,
    };
  }

  /** Gives the story a line, or the key that the line stands for, and runs until it waits again. */
  type(line: string): void {
    const { storer, bufaddr } = this.read_data;
    if (bufaddr === undefined)
      this.variable(storer, NAMED_KEYS.get(line.toLowerCase()) ?? this.text_to_zscii(line)[0] ?? SPACE);
    else {
      const room = this.m.getUint8(bufaddr) - (this.version < 5 ? 1 : 0);
      const buffer = [...line.toLowerCase().slice(0, room)].map((character) => character.charCodeAt(0));
      this.read_data = { ...this.read_data, buffer };
      this.handle_line_input(buffer.length);
    }
    this.#execute();
  }

  /** Goes on from a Quetzal file, as if the story had asked to restore it. */
  resumeFrom(quetzal: Uint8Array): void {
    if (!this.restore_file(quetzal)) throw new StoryFault('foreign-save');
    this.fileref_data = { func: 'restore' };
    this.save_restore_handler(quetzal);
    this.#execute();
  }

  override read(storer: number, text: number, parse: number): void {
    this.read_data = { storer, bufaddr: text, parseaddr: parse };
    this.awaited = 'line';
  }

  override read_char(storer: number): void {
    this.read_data = { storer };
    this.awaited = 'key';
  }

  override fileref_create_by_prompt({ func }: { func: string }): void {
    this.#request = func;
  }

  /** The dice are part of the snapshot (Mulberry32), so that a turn which is run again comes out the same. */
  override random(range: number): number {
    if (range < 1 || this.xorshift_seed !== 0) return super.random(range);
    this.#dice = (this.#dice + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#dice ^ (this.#dice >>> 15), this.#dice | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return 1 + (((mixed ^ (mixed >>> 14)) >>> 0) % range);
  }

  /** Forgets whatever the last game to use this machine left in it, beside its memory and its stack. */
  #reset(budget: Budget): void {
    this.budget = budget;
    this.screen = new Screen(closedWindow(), budget);
    this.wantsSave = false;
    this.io.streams = [0, 1, {}, [], {}];
    this.read_data = { storer: 0 };
    this.dictionaries = this.dict < this.staticmem ? {} : { [this.dict]: this.dictionaries[this.dict] };
    this.undo = [];
    this.undo_len = this.quit = 0;
    this.#request = this.saved = undefined;
  }

  #execute(): void {
    this.awaited = 'nothing';
    try {
      while (this.awaited === 'nothing' && !this.quit) {
        this.#step();
        if (this.#request) this.#answerRequest();
      }
    } catch (error) {
      throw this.#isStackFull() ? new StoryFault('stack') : error;
    }
    if (this.#isStackFull()) throw new StoryFault('stack');
  }

  #step(): void {
    const { pc } = this;
    this.budget.spend(1);
    if (!this.jit[pc]) this.#compileBlock();
    const { jit } = this;
    const block = jit[pc];
    // Code in memory that can change may differ from one game, or one moment, to the next.
    if (pc < this.staticmem) jit[pc] = undefined;
    const result = block?.(this);
    if (result !== undefined) this.ret(result);
  }

  #compileBlock(): void {
    // A variable that does not exist leads to NaN, from where ifvms would read one instruction until memory ran out.
    if (!Number.isInteger(this.pc)) throw new StoryFault('crash');
    if (this.#bytesCompiled > this.m.byteLength * MOST_TIMES_COMPILED) {
      this.jit = {};
      this.#bytesCompiled = 0;
    }
    const start = this.pc;
    this.compile();
    this.#bytesCompiled += this.pc - start;
    this.budget.compile(this.pc - start);
  }

  /** A story has no files, so its own saves and restores fail. */
  #answerRequest(): void {
    if (this.#request === 'save' && this.wantsSave) this.saved ??= new Uint8Array(this.save_file(this.pc));
    this.#request = undefined;
    this.save_restore_handler();
  }

  #isStackFull(): boolean {
    return this.frameptr + this.sp * 2 > this.stack.byteLength - STACK_MARGIN;
  }
}
