// Where `connect` reads lines and shows messages, and the plain kind that suits a pipe.
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { News, Preferences, Reply } from '../../protocol/messages.ts';
import { Screen } from '../presentation/screen.ts';
import { PLAIN, styleOf } from '../presentation/style.ts';

export interface Console {
  readonly lines: AsyncIterable<string>;
  show(message: Reply | News, preferences: Preferences): void;
  close(): void;
}

export function pipeConsole(input: Readable & { readonly isTTY?: boolean }, output: Writable): Console {
  const reader = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  const write = (text: string): void => void output.write(text);
  // Nothing echoes what comes down a pipe. A keyboard does, when only the output is piped.
  const screen = new Screen({ canHideTyping: !input.isTTY, write, writePrompt: write });
  return {
    lines: reader[Symbol.asyncIterator](),
    show: (message, preferences) => screen.show([message], styleOf(preferences, PLAIN)),
    close(): void {
      reader.close();
      input.destroy();
    },
  };
}
