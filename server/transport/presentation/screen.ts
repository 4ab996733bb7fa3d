// Lays messages out as a scrolling conversation, with the prompt always last.
import type { News, Reply } from '../../protocol/messages.ts';
import type { Style } from './style.ts';
import { toAscii, typeset } from './typeset.ts';

/** What a screen is drawn on. */
export interface Display {
  /** Whether the client can be asked to hide what is typed. */
  readonly canHideTyping: boolean;
  write(text: string): void;
  writePrompt(prompt: string, isSecret: boolean): void;
}

export const VISIBLE_PASSWORD = 'Your password will be visible as you type it.\n';

export class Screen {
  readonly #display: Display;
  #prompt = '';
  #isSecret = false;
  /** Whether the prompt is the last thing that was written. */
  #isAtPrompt = false;

  constructor(display: Display) {
    this.#display = display;
  }

  /** Each reply gets its own prompt, since scripts count them. A run of news shares one. */
  show(messages: readonly (Reply | News)[], style: Style): void {
    let owesPrompt = false;
    let hasNews = false;
    for (const message of messages) {
      if (message.type === 'reply') {
        if (owesPrompt) this.#writePrompt(style);
        this.#writeReply(message, style);
        owesPrompt = true;
      } else {
        const { text, prompt = this.#prompt } = message;
        owesPrompt ||= prompt !== this.#prompt;
        hasNews ||= text !== '';
        if (text !== '' || prompt !== this.#prompt) this.#leavePrompt();
        this.#display.write(typeset(message, style));
        this.#prompt = prompt;
      }
    }
    // A screen reader would speak the prompt again after every line of news.
    if (owesPrompt || (hasNews && !style.screenReader)) this.#writePrompt(style);
  }

  redrawPrompt(style: Style): void {
    this.#leavePrompt();
    this.#writePrompt(style);
  }

  #writeReply(reply: Reply, style: Style): void {
    const { prompt, secret } = reply;
    const display = this.#display;
    // The client moved to a new line when Enter was pressed, unless it was hiding that too.
    if (this.#isSecret && display.canHideTyping) this.#leavePrompt();
    display.write(typeset(reply, style));
    if (secret && !this.#isSecret && !display.canHideTyping)
      display.write(typeset({ text: VISIBLE_PASSWORD, kind: 'notice' }, style));
    this.#isAtPrompt = false;
    this.#prompt = prompt;
    this.#isSecret = secret;
  }

  /** The old prompt is left standing: rubbing it out would hide a half-typed line that the client still holds. */
  #leavePrompt(): void {
    if (this.#isAtPrompt) this.#display.write('\n');
    this.#isAtPrompt = false;
  }

  #writePrompt({ ascii }: Style): void {
    if (this.#prompt === '') return;
    this.#display.writePrompt(ascii ? toAscii(this.#prompt) : this.#prompt, this.#isSecret);
    this.#isAtPrompt = true;
  }
}
