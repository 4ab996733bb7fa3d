// The console on a terminal: line editing and history, with messages written above the line being typed.
import { createInterface, type Interface } from 'node:readline';
import { Writable } from 'node:stream';
import type { ReadStream, WriteStream } from 'node:tty';
import type { News, Preferences, Reply } from '../../protocol/messages.ts';
import { PLAIN, styleOf } from '../presentation/style.ts';
import { typeset } from '../presentation/typeset.ts';
import type { Console } from './console.ts';

const HISTORY_LINES = 500;

/** Stands between readline and the terminal, so that it can be silenced for a password. */
class Echo extends Writable {
  isSilent = false;
  readonly #terminal: WriteStream;

  constructor(terminal: WriteStream) {
    super();
    this.#terminal = terminal;
    terminal.on('resize', () => this.emit('resize'));
  }

  get columns(): number {
    return this.#terminal.columns;
  }

  silently(act: () => void): void {
    const wasSilent = this.isSilent;
    this.isSilent = true;
    act();
    this.isSilent = wasSilent;
  }

  override _write(chunk: Buffer, _encoding: string, done: () => void): void {
    if (!this.isSilent) this.#terminal.write(chunk);
    done();
  }
}

export class TerminalConsole implements Console {
  readonly lines: AsyncIterable<string>;
  readonly #output: WriteStream;
  readonly #echo: Echo;
  readonly #reader: Interface;
  #history: string[] = [];
  #prompt = '';
  #isClosed = false;

  /** `onLeave` is called for Ctrl-C or Ctrl-D on an empty line. */
  constructor(input: ReadStream, output: WriteStream, onLeave: () => void) {
    this.#output = output;
    this.#echo = new Echo(output);
    this.#reader = createInterface({ input, output: this.#echo, terminal: true, historySize: HISTORY_LINES })
      .on('history', (history) => {
        this.#history = history;
      })
      .on('line', () => this.#finishLine())
      .on('SIGINT', () => (this.#reader.line === '' ? this.close() : this.#discardTyping()))
      .on('close', () => {
        this.#isClosed = true;
        if (this.#reader.getPrompt() !== '') output.write('\n');
        onLeave();
      });
    this.#reader.setPrompt('');
    this.lines = this.#withoutRemembering(this.#reader[Symbol.asyncIterator]());
  }

  show(message: Reply | News, preferences: Preferences): void {
    const { text, prompt = this.#prompt } = message;
    if (this.#isClosed || (message.type === 'event' && text === '' && prompt === this.#prompt)) return;
    const output = this.#output;
    const { rows } = this.#reader.getCursorPos();
    // A paste leaves readline wrong about which row it is on, until it next draws.
    this.#echo.silently(() => this.#reader.prompt(true));
    output.moveCursor(0, this.#echo.isSilent ? 0 : -rows);
    output.cursorTo(0);
    output.clearScreenDown();
    const declared = { ...PLAIN, colour: output.hasColors(), width: output.columns };
    output.write(typeset(message, styleOf(preferences, declared)));

    if (message.type === 'reply') {
      // Half a password must not appear when the question has gone.
      if (this.#echo.isSilent && !message.secret) this.#discardTyping();
      this.#echo.isSilent = message.secret;
    }
    this.#prompt = prompt;
    this.#reader.setPrompt(prompt);
    // Before it redraws, readline climbs to where it believes that the prompt began.
    output.write(this.#echo.isSilent ? prompt : '\n'.repeat(rows));
    this.#reader.prompt(true);
  }

  close(): void {
    if (!this.#isClosed) this.#reader.close();
  }

  /** A line is known to be a password only when its turn comes, which may be after it was typed. */
  async *#withoutRemembering(lines: AsyncIterable<string>): AsyncIterable<string> {
    for await (const line of lines) {
      const index = this.#echo.isSilent ? this.#history.indexOf(line) : -1;
      if (index >= 0) this.#history.splice(index, 1);
      yield line;
    }
  }

  #finishLine(): void {
    if (this.#echo.isSilent) this.#output.write('\n');
    this.#reader.setPrompt('');
  }

  #discardTyping(): void {
    this.#reader.write(null, { ctrl: true, name: 'e' });
    this.#reader.write(null, { ctrl: true, name: 'u' });
  }
}
