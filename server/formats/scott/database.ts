// Reads a ScottFree file: a header of counts, and then tables of numbers and quoted texts.
import type { Place, Source } from '../reading/source.ts';
import type { Report } from '../report.ts';

export interface Placed<Value> {
  readonly value: Value;
  readonly place: Place;
}

/** A row of the action table, with its numbers still packed. */
export interface Row {
  readonly words: Placed<number>;
  readonly conditions: readonly Placed<number>[];
  readonly effects: readonly Placed<number>[];
}

export interface Room {
  /** In the order of `DIRECTIONS`, with 0 for none. */
  readonly exits: readonly Placed<number>[];
  readonly text: Placed<string>;
}

export interface Item {
  readonly name: string;
  /** The noun by which GET and DROP move it, where no action does. */
  readonly word: string | undefined;
  /** A room, `CARRIED`, or 0 for out of play. */
  readonly start: number;
  readonly place: Place;
}

export interface Database {
  readonly capacity: number;
  readonly start: Placed<number>;
  readonly treasureCount: number;
  readonly treasureRoom: Placed<number>;
  readonly wordLength: number;
  /** In turns. A lamp with -1 never runs out. */
  readonly lampLife: number;
  readonly rows: readonly Row[];
  readonly verbs: readonly string[];
  readonly nouns: readonly string[];
  readonly rooms: readonly Room[];
  readonly messages: readonly string[];
  readonly items: readonly Item[];
  /** The author's note on each action, as far as the file has them. */
  readonly titles: readonly string[];
}

export const DIRECTIONS = ['north', 'south', 'east', 'west', 'up', 'down'] as const;
/** The format fixes the numbers of these three verbs. */
export const GO = 1;
export const GET = 10;
export const DROP = 18;
export const CARRIED = -1;
/** Tapes for 8-bit machines wrote `CARRIED` as a byte. */
const CARRIED_AS_BYTE = 255;
/** ScottFree keeps its numbers in 16 bits. */
const LARGEST = 32_767;
const LONGEST_WORD = 9;

/** Gives up at the first fault, as nothing after it can be trusted to line up. */
export function readDatabase(source: Source, report: Report): Database {
  const reader = new Reader(source, report);
  const count = (what: string, most = LARGEST): number => reader.within(`the number of ${what}`, 0, most) + 1;
  reader.number('the first number of the header');
  const [itemCount, rowCount, wordCount, roomCount] = [
    count('items'),
    count('actions'),
    count('words'),
    count('rooms'),
  ];
  const capacity = reader.within('the most that can be carried', -1, LARGEST);
  const start = reader.number('the starting room');
  const treasureCount = reader.within('the number of treasures', 0, LARGEST);
  const wordLength = reader.within('the length of a word', 1, LONGEST_WORD);
  const lampLife = reader.within("the lamp's life", -1, LARGEST);
  const messageCount = count('messages');
  const treasureRoom = reader.number('the treasure room');

  const rows = times(rowCount, (index) => ({
    words: reader.number(`the words of action ${index}`),
    conditions: times(5, () => reader.number(`a condition of action ${index}`)),
    effects: times(2, () => reader.number(`the effects of action ${index}`)),
  }));
  const words = times(wordCount, (index) => ({
    verb: reader.text(`verb ${index}`).value,
    noun: reader.text(`noun ${index}`).value,
  }));
  const rooms = times(roomCount, (index) => ({
    exits: DIRECTIONS.map((way) => reader.number(`the exit ${way} of room ${index}`)),
    text: reader.text(`the text of room ${index}`),
  }));
  const messages = times(messageCount, (index) => reader.text(`message ${index}`).value);
  const items = times(itemCount, (index) => readItem(reader, index));
  const [verbs, nouns] = [words.map(({ verb }) => verb), words.map(({ noun }) => noun)];
  const header = { capacity, start, treasureCount, treasureRoom, wordLength, lampLife };
  return { ...header, rows, verbs, nouns, rooms, messages, items, titles: reader.remainingTexts() };
}

const times = <Entry>(length: number, read: (index: number) => Entry): Entry[] =>
  Array.from({ length }, (_, index) => read(index));

function readItem(reader: Reader, index: number): Item {
  const [name = '', word] = reader.text(`the text of item ${index}`).value.split('/', 2);
  const { value, place } = reader.number(`the place of item ${index}`);
  const start = value === CARRIED_AS_BYTE ? CARRIED : value;
  return { name, word: word && !word.startsWith('*') ? word : undefined, start, place };
}

class Reader {
  readonly #source: Source;
  readonly #report: Report;
  #offset = 0;

  constructor(source: Source, report: Report) {
    this.#source = source;
    this.#report = report;
  }

  number(what: string): Placed<number> {
    const place = this.#next(what);
    const digits = this.#take(/-?\d{1,9}(?![^\s"])/y);
    if (!digits) this.#report.abandon('bad-value', place, `A number is expected here, for ${what}.`);
    return { value: Number(digits), place };
  }

  within(what: string, least: number, most: number): number {
    const { value, place } = this.number(what);
    if (value < least || value > most)
      this.#report.abandon('bad-value', place, `This is ${what}, which must be from ${least} to ${most}.`);
    return value;
  }

  /** A quotation mark within a text is written as a backtick, or twice. */
  text(what: string): Placed<string> {
    const place = this.#next(what);
    if (this.#source.text[place.offset] !== '"')
      this.#report.abandon('bad-value', place, `Text in quotes is expected here, for ${what}.`);
    const pieces: string[] = [];
    do {
      const piece = this.#take(/"[^"]*"/y);
      if (!piece) this.#report.abandon('cut-short', place, `The file ends in the middle of ${what}.`);
      pieces.push(piece.slice(1, -1));
    } while (this.#source.text[this.#offset] === '"');
    return { value: pieces.join('"').replaceAll('`', '"'), place };
  }

  /** Play does not depend on these, so nothing in them is a fault. */
  remainingTexts(): string[] {
    return this.#source.text.slice(this.#offset).match(/"[^"]*"/g) ?? [];
  }

  #next(what: string): Place {
    const end = this.#offset;
    this.#take(/\s*/y);
    if (this.#offset === this.#source.text.length)
      this.#report.abandon('cut-short', this.#source.at(end), `The file ends before ${what}.`);
    return this.#source.at(this.#offset);
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#offset;
    const [found = ''] = pattern.exec(this.#source.text) ?? [];
    this.#offset += found.length;
    return found;
  }
}
