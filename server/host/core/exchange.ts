// One piece of input, and the reply that is being written to it.
import { PastLimit } from '../../jobs/errors.ts';
import { RichTextWriter } from '../../protocol/blocks.ts';
import type { Details, News, Reply, TextKind } from '../../protocol/messages.ts';
import type { State } from '../../protocol/state.ts';
import type { Batch } from './batch.ts';
import type { Context } from './context.ts';
import type { Question, Session } from './session.ts';

export class Exchange extends RichTextWriter {
  readonly batch: Batch;
  readonly session: Session;
  /** The command's number. Absent for a peer that does not number its commands. */
  readonly seq: number | undefined;
  ok = true;
  kind: TextKind = 'story';
  details: Details | undefined;
  /** How many commands it counts as, against the connection's rate. */
  cost = 1;
  isDeferred = false;
  /** Whether it is a command that asks a question, which lasts only as long as the connection. */
  opensQuestion = false;
  #afterwards: News[] | undefined;

  constructor(batch: Batch, session: Session, seq: number | undefined) {
    super();
    this.batch = batch;
    this.session = session;
    this.seq = seq;
  }

  get context(): Context {
    return this.batch.context;
  }

  /** Adds a line to the reply. */
  say(text: string): void {
    this.write(`${text}\n`);
  }

  refuse(text: string): void {
    this.ok = false;
    this.say(text);
  }

  attach(details: Details): void {
    this.details = { ...this.details, ...details };
  }

  /** Sends a separate message after the reply, such as chat or a notice. */
  sendAfterwards(message: News): void {
    this.#afterwards ??= [];
    this.#afterwards.push(message);
  }

  /** Makes the next line the answer to a question or, with none, a command again. */
  ask(question: Question | undefined): void {
    this.batch.set(this.session, 'question', question);
  }

  /**
   * Holds the reply, and the session's later lines, until `work` is done. `finish` runs in a later batch, so whatever
   * was checked before must be checked again. Work that passes a job's limit is refused by name.
   */
  defer<Result>(work: () => Promise<Result>, finish: (exchange: Exchange, result: Result) => void): void {
    const { batch, session, seq } = this;
    this.isDeferred = true;
    batch.set(session, 'isWaiting', true);
    const resume = (run: (exchange: Exchange) => void): void => {
      session.signInBy += batch.context.clock.uptimeMs() - batch.uptimeMs;
      session.continueWith({
        type: 'continue',
        seq,
        run: (exchange) => {
          exchange.write(this.richText);
          exchange.ok = this.ok;
          exchange.#afterwards = this.#afterwards;
          run(exchange);
        },
      });
    };
    batch.afterCommit(() =>
      work().then(
        (result) => resume((exchange) => finish(exchange, result)),
        (error: unknown) =>
          resume((exchange) => {
            if (!(error instanceof PastLimit)) throw error;
            exchange.refuse(error.message);
          }),
      ),
    );
  }

  sendReply(state: State | null): void {
    const { session } = this;
    const richText = session.peer.wantsBlocks ? this.richText : this.text;
    const reply: Reply = {
      type: 'reply',
      seq: this.seq ?? 0,
      ok: this.ok,
      kind: this.kind,
      text: this.text,
      blocks: typeof richText === 'string' ? undefined : richText,
      prompt: session.prompt,
      secret: session.question?.secret ?? false,
      state,
    };
    this.batch.send(session, this.details ? { ...reply, ...this.details } : reply);
    if (this.#afterwards) for (const message of this.#afterwards) this.batch.send(session, message);
  }
}
