// Sends the player's commands, whether typed, tapped or from a form, and puts each reply into the View.

import type { Link, Outcome, Purpose } from '../../server/protocol/link.ts';
import type { Reply } from '../../server/protocol/messages.ts';
import { MASK, withoutPassword, withoutReturnCode } from '../text/secrets.ts';
import { History } from './history.ts';
import { firstStep } from './route.ts';
import { type View, withAnswer, withArrival, withEntry, withMessage } from './view.ts';

export const NO_ANSWER = 'The server did not answer. Please try again.';

/** What a form shows for a reply. */
export const textOf = async (reply: Promise<Reply | undefined>): Promise<string> => (await reply)?.text || NO_ANSWER;

export class Commands {
  readonly history = new History();
  readonly #link: Link;
  readonly #view: () => View;
  readonly #show: (view: View) => void;
  #commandsGiven = 0;
  /** Rises at each signing out. */
  #visit = 0;
  #isTravelling = false;

  constructor(link: Link, view: () => View, show: (view: View) => void) {
    this.#link = link;
    this.#view = view;
    this.#show = show;
  }

  /** Runs a line that the player typed. */
  enter(line: string): void {
    const { secretPrompt, account } = this.#view();
    if (secretPrompt) void this.#transcribe(line, 'secret', line && secretPrompt + MASK);
    else if (line) void this.#transcribe(line, 'typed', withoutReturnCode(withoutPassword(line), account?.returnCode));
  }

  /** Gives a story the key that it is waiting for. The empty line is the space bar. */
  press(key: string): void {
    void this.#transcribe(key, 'command', key || 'space');
  }

  /** Runs a command for a button, as if it had been typed. Pressing it again while it waits does nothing. */
  async run(line: string): Promise<Reply | undefined> {
    // The slash only makes sure that no world takes the word for its own.
    const echo = line.replace(/^\//, '');
    return this.#view().waiting.includes(echo) ? undefined : this.#transcribe(line, 'command', echo);
  }

  /** Runs a command for a form, which shows the outcome itself. `answers` are for its hidden questions. */
  ask(line: string, ...answers: string[]): Promise<Reply | undefined> {
    return this.converse(line, 'command', answers);
  }

  /** Runs a command that moves to another game, unless one is on its way, and raises an alert if it is refused. */
  async travel(line: string): Promise<void> {
    if (this.#isTravelling) return;
    this.#isTravelling = true;
    if (line === this.#view().offer?.accept) this.#show({ ...this.#view(), offer: undefined });
    const lastSeen = this.#view().transcript.entries.at(-1)?.id ?? 0;
    await this.#send(line, 'command', (view, { reply }) =>
      reply?.ok ? withArrival(view, reply, lastSeen) : { ...view, alert: reply?.text || NO_ANSWER },
    );
    this.#isTravelling = false;
  }

  /** Goes a step at a time, so that a surprise on the way or another command ends the walk. */
  async walkTo(room: string): Promise<void> {
    for (let state = this.#view().state; state?.map && state.room.id !== room; state = this.#view().state) {
      const exit = firstStep(state.map, state.room.id, room);
      if (!exit) {
        this.#show(withEntry(this.#view(), { kind: 'notice', text: 'You know of no way there from here.' }));
        return;
      }
      const thisCommand = this.#commandsGiven + 1;
      const reply = await this.run(state.story ? exit.name : `go ${exit.name}`);
      if (!reply?.ok || reply.state?.room.id !== exit.to || this.#commandsGiven !== thisCommand) return;
    }
  }

  /** Shows the room, unless the reply to something on its way will. */
  lookIfIdle(): void {
    if (this.#view().waiting.length === 0 && !this.#isTravelling) void this.#transcribe('look', 'command', '');
  }

  /** At a signing out, after which late replies are nobody's. */
  forget(): void {
    this.#visit++;
    this.history.clear();
  }

  /** The lines are queued together, so that nothing can come between them. */
  async converse(line: string, purpose: Purpose, answers: readonly string[]): Promise<Reply | undefined> {
    const send = (text: string, as: Purpose): Promise<Reply | undefined> =>
      this.#send(text, as, (view, { reply }) => (reply ? withMessage(view, reply, !view.account) : view));
    const pending = [send(line, purpose), ...answers.map((answer) => send(answer, 'secret'))];
    if (answers.length > 0) void send('', 'secret');
    const replies = await Promise.all(pending);
    const last = replies.findLast(Boolean);
    const wasCutShort = (last?.secret || last?.repeat) && last !== replies.at(-1);
    return wasCutShort ? undefined : last;
  }

  #transcribe(line: string, purpose: Purpose, shown: string): Promise<Reply | undefined> {
    this.#commandsGiven++;
    this.#show({ ...this.#view(), waiting: [...this.#view().waiting, shown] });
    return this.#send(line, purpose, (view, outcome) => {
      // A line that was typed ahead is known to be a password only at its turn.
      const echo = outcome.isSecret && purpose === 'typed' ? MASK : shown;
      if (purpose === 'typed' && echo === line) this.history.add(line);
      return withAnswer({ ...view, waiting: view.waiting.slice(1), discard: undefined }, echo, outcome);
    });
  }

  /** The view changes as the reply arrives, not when the promise settles, so that later news cannot overtake it. */
  #send(line: string, purpose: Purpose, change: (view: View, outcome: Outcome) => View): Promise<Reply | undefined> {
    const visit = this.#visit;
    this.#show({ ...this.#view(), alert: undefined });
    return new Promise((resolve) => {
      this.#link.send(line, purpose, (outcome) => {
        if (visit === this.#visit) this.#show(change(this.#view(), outcome));
        resolve(outcome.reply);
      });
    });
  }
}
