// Frames with no subprotocol: lines in, and plain text out.
import type { HostConnection } from '../../host/contract/peer.ts';
import type { News, Reply } from '../../protocol/messages.ts';
import type { Bytes } from '../bytes.ts';
import { type Display, Screen } from '../presentation/screen.ts';
import { PLAIN, styleOf } from '../presentation/style.ts';
import type { Frame, Framing } from './connection.ts';
import { textFrame } from './text-frame.ts';

const LINE_END = /\r\n?|\n/;

export class TextFraming implements Framing {
  readonly isStructured = false;
  #text = '';
  readonly #screen: Screen;

  constructor() {
    const append = (text: string): void => {
      this.#text += text;
    };
    this.#screen = new Screen({ canHideTyping: false, write: append, writePrompt: append } satisfies Display);
  }

  /** The end of a frame ends a line too. */
  read(frame: string): Frame {
    const end = LINE_END.exec(frame);
    if (!end) return { input: { type: 'line', text: frame } };
    return { input: { type: 'line', text: frame.slice(0, end.index) }, rest: frame.slice(end.index + end[0].length) };
  }

  write(messages: readonly (Reply | News)[], { preferences }: HostConnection): Bytes {
    this.#screen.show(messages, styleOf(preferences, PLAIN));
    const text = this.#text;
    this.#text = '';
    return text && textFrame(text);
  }
}
