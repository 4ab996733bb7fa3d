// One visit to a server from a terminal: lines go out one at a time, and whatever comes back is shown.
import { type Closure, Link, type Phase } from '../../protocol/link.ts';
import type { News, Reply } from '../../protocol/messages.ts';
import { dial } from './socket.ts';

const PATIENCE_MS = 300_000;

const FAILURES: Readonly<Partial<Record<Closure, string>>> = {
  replaced: 'You signed in somewhere else.',
  removed: 'The server removed you.',
  limit: 'The server closed the connection at one of its limits.',
  refused: 'The server no longer knows this session. Connect again, and sign in.',
  dropped: 'The connection was lost before you had signed in.',
};

export class Visit {
  /** Resolves once the server has greeted us. */
  readonly greeted: Promise<void>;
  /** Resolves when the player quits or leaves, and rejects when the visit ends any other way. */
  readonly ended: Promise<void>;
  readonly #url: string;
  readonly #show: (message: Reply | News) => void;
  readonly #link: Link;
  #greet = (): void => {};
  #end = (_failure?: string): void => {};
  #cause = 'the server hung up';
  #prompt = '';
  #patience: NodeJS.Timeout | undefined;

  constructor(url: string, show: (message: Reply | News) => void) {
    this.#url = url;
    this.#show = show;
    this.greeted = new Promise((resolve) => {
      this.#greet = resolve;
    });
    this.ended = new Promise((resolve, reject) => {
      this.#end = (failure) => (failure ? reject(new Error(failure)) : resolve());
    });
    const noteCause = (cause: string): void => {
      this.#cause = cause;
    };
    this.#link = new Link(
      { dial: (listener) => dial(url, listener, noteCause) },
      {
        phase: (phase, closure) => this.#phaseChanged(phase, closure),
        news: (news) => this.#hear(news),
        resumed: (reply) => this.#hear(reply),
      },
    );
    this.#link.open();
  }

  get isSignedIn(): boolean {
    return this.#link.phase === 'signed-in';
  }

  /** Resolves once the line is answered, to false if it was a secret that had no question to go to. */
  type(line: string): Promise<boolean> {
    return new Promise((resolve) =>
      this.#link.send(line, 'typed', ({ reply, isSecret }) => {
        if (this.#link.phase === 'closed') return;
        const text = isSecret ? '' : 'That line was too long for the server.\n';
        const prompt = this.#prompt;
        this.#hear(
          reply ?? { type: 'reply', seq: 0, ok: false, kind: 'notice', text, prompt, secret: false, state: null },
        );
        resolve(reply !== undefined || !isSecret);
      }),
    );
  }

  leave(): void {
    this.#link.close();
  }

  /** The link knows better than the server whether typing must be hidden. */
  #hear(message: Reply | News): void {
    this.#prompt = message.prompt ?? this.#prompt;
    const prompt = this.#link.secretPrompt;
    if (prompt === undefined) this.#show(message);
    else this.#show(message.type === 'reply' ? { ...message, prompt, secret: true } : { ...message, prompt });
  }

  #phaseChanged(phase: Phase, closure: Closure | undefined): void {
    const cannotConnect = (): string => `Could not connect to ${this.#url}: ${this.#cause}.`;
    if (phase === 'connecting' || phase === 'resuming') return;
    if (phase === 'waiting') {
      if (!this.#patience)
        this.#show({ type: 'event', kind: 'notice', text: 'The connection was lost. Reconnecting...\n' });
      this.#patience ??= setTimeout(() => {
        this.#end(cannotConnect());
        this.leave();
      }, PATIENCE_MS);
      return;
    }
    clearTimeout(this.#patience);
    this.#patience = undefined;
    if (closure) this.#end(closure === 'unreachable' ? cannotConnect() : FAILURES[closure]);
    else this.#greet();
  }
}
