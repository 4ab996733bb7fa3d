// What a client declares about its terminal, through TTYPE with MTTS, NAWS and CHARSET.
import type { Bytes } from '../bytes.ts';
import type { Style } from '../presentation/style.ts';
import { OPTION } from './codes.ts';
import { encodeSubnegotiation } from './encode.ts';

const TYPE_IS = 0;
const ASK_FOR_TYPE = encodeSubnegotiation(OPTION.terminalType, '\x01');
/** The client's name, its terminal's, and then its MTTS bits. */
const MOST_TYPES = 3;
const LONGEST_TYPE = 40;
const MTTS = { colour: 1, utf8: 4, screenReader: 64 } as const;
const COLOUR_TERMINAL = /ansi|colou?r|xterm|screen|tmux|linux|rxvt|putty|cygwin|kitty|alacritty|foot|mudlet|mushclient/;

const CHARSET = { request: 1, accepted: 2, rejected: 3 } as const;
const OFFER_UTF8 = encodeSubnegotiation(OPTION.charset, '\x01;UTF-8');
const ACCEPT_UTF8 = encodeSubnegotiation(OPTION.charset, '\x02UTF-8');
const REJECT_CHARSETS = encodeSubnegotiation(OPTION.charset, '\x03');

const USUAL_COLUMNS = 80;
const FEWEST_COLUMNS = 20;

export class Terminal implements Style {
  colour = false;
  width = 0;
  screenReader = false;
  #typesHeard = 0;
  #lastType = '';
  #typeLacksUtf8 = false;
  #agreedUtf8: boolean | undefined;

  get ascii(): boolean {
    return this.#agreedUtf8 === undefined ? this.#typeLacksUtf8 : !this.#agreedUtf8;
  }

  /** An option has been agreed. Returns what to send. */
  begin(option: number): Bytes {
    if (option === OPTION.windowSize) this.width ||= USUAL_COLUMNS;
    if (option === OPTION.charset) return OFFER_UTF8;
    if (option !== OPTION.terminalType) return '';
    this.#typesHeard = 0;
    this.#lastType = '';
    return ASK_FOR_TYPE;
  }

  /** Takes in a subnegotiation. Returns what to send. */
  hear(option: number, payload: Buffer): Bytes {
    if (option === OPTION.terminalType && payload[0] === TYPE_IS) {
      return this.#hearType(payload.toString('latin1', 1, 1 + LONGEST_TYPE).toLowerCase());
    }
    if (option === OPTION.charset) return this.#hearCharset(payload[0], payload.toString('latin1', 1));
    if (option === OPTION.windowSize && payload.length === 4) {
      this.width = Math.max(FEWEST_COLUMNS, payload.readUInt16BE() || USUAL_COLUMNS);
    }
    return '';
  }

  #hearType(type: string): Bytes {
    if (type === this.#lastType || this.#typesHeard === MOST_TYPES) return '';
    this.#lastType = type;
    const bits = Number(/^mtts (\d+)$/.exec(type)?.[1]);
    if (Number.isNaN(bits)) {
      this.colour ||= COLOUR_TERMINAL.test(type);
      // TinyFugue drops the top bit of each byte.
      this.#typeLacksUtf8 ||= type === 'tinyfugue';
    } else {
      this.colour = (bits & MTTS.colour) !== 0;
      this.#typeLacksUtf8 = (bits & MTTS.utf8) === 0;
      this.screenReader = (bits & MTTS.screenReader) !== 0;
    }
    return ++this.#typesHeard < MOST_TYPES ? ASK_FOR_TYPE : '';
  }

  #hearCharset(verb: number | undefined, names: string): Bytes {
    if (verb !== CHARSET.request && verb !== CHARSET.accepted && verb !== CHARSET.rejected) return '';
    this.#agreedUtf8 = verb !== CHARSET.rejected && /utf-?8/i.test(names);
    if (verb !== CHARSET.request) return '';
    return this.#agreedUtf8 ? ACCEPT_UTF8 : REJECT_CHARSETS;
  }
}
