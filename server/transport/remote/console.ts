// Where `connect` reads lines and shows messages, and the plain kind that suits a pipe.
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { News, Reply } from '../../protocol/messages.ts';
import { Screen } from '../presentation/screen.ts';
import { PLAIN } from '../presentation/style.ts';

export interface Console {
  readonly lines: AsyncIterable<string>;
  show(message: Reply | News): void;
  close(): void;
}

export function pipeConsole(input: Readable & { readonly isTTY?: boolean }, output: Writable): Console {
  const reader = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  const write = (text: string): void => void output.write(text);
  // Nothing echoes what comes down a pipe. A keyboard does, when only the output is piped.
  const screen = new Screen({ canHideTyping: !input.isTTY, write, writePrompt: write });
  return {
    lines: reader[Symbol.asyncIterator](),
    show: (message) => screen.show([message], PLAIN),
    close(): void {
      reader.close();
      input.destroy();
    },
  };
}
