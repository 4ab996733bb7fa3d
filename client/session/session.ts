// One visitor's dealings with the host: what they ask for goes out by the Link, and what comes back becomes the View.
import type { Platform } from '../../server/protocol/lifeline.ts';
import { type Closure, Link, type Outcome, type Phase, type Purpose } from '../../server/protocol/link.ts';
import type { News, Reply } from '../../server/protocol/messages.ts';
import { MASK, withoutPassword, withoutReturnCode } from '../text/secrets.ts';
import { History } from './history.ts';
import { firstStep } from './route.ts';
import { slot, storedToken } from './storage.ts';
import { BLANK, type Farewell, type Transcript, type View, withAnswer, withEntry, withMessage } from './view.ts';

export const NO_ANSWER = 'The server did not answer. Please try again.';

/** What a form shows for a reply. */
export const textOf = async (reply: Promise<Reply | undefined>): Promise<string> => (await reply)?.text || NO_ANSWER;

export class Session {
  readonly history = new History();
  readonly link: Link;
  onChange: ((view: View) => void) | undefined;
  readonly #onSignedIn: () => void;
  readonly #transcript = slot<Transcript>('sessionStorage', 'transcript');
  readonly #farewell = slot<Farewell>('sessionStorage', 'farewell');
  #view: View = { ...BLANK, transcript: this.#transcript.read() ?? BLANK.transcript };
  /** The host explains itself in a message before it hangs up. */
  #lastWords: string | undefined;
  /** A ban may end, and the token is a guest's only way back. */
  #isBarred = false;
  #commandsGiven = 0;
  /** Rises at each signing out, after which late replies are nobody's. */
  #visit = 0;
  #isSigningOut = false;
  #isTravelling = false;

  constructor(platform: Platform, onSignedIn: () => void = () => {}) {
    this.#onSignedIn = onSignedIn;
    this.link = new Link(platform, {
      phase: (phase, closure) => this.#phaseChanged(phase, closure),
      news: (news) => this.#hear(news),
      resumed: (reply) => this.#resumed(reply),
      token: (token) => this.#isSigningOut || storedToken.write(token),
    });
  }

  get view(): View {
    return this.#view;
  }

  /** Goes on as whoever this browser remembers, if anybody. */
  resume(): void {
    const token = storedToken.read();
    if (!token) return this.#show({ ...BLANK, screen: 'sign-in', farewell: this.#farewell.read() });
    this.alert();
    this.link.open(token);
  }

  /** `answers` are for the hidden questions that the line brings. Returns the last reply, or why there is none. */
  async signIn(line: string, answers: readonly string[] = []): Promise<Reply | string> {
    if (this.#isSigningOut) this.link.close();
    this.#lastWords = undefined;
    this.link.open();
    const reply = await this.#converse(line, 'sign-in', answers);
    return reply ?? this.#lastWords ?? NO_ANSWER;
  }

  /** It holds at once, with or without a connection. The host is told if it can be. */
  signOut(): void {
    this.#forgetPlayer();
    this.#isSigningOut = this.link.phase === 'signed-in';
    if (this.#isSigningOut) this.link.send('/logout', 'command', () => this.link.close());
    else this.link.close();
  }

  /** Signing out in one tab signs out in all. */
  followOtherTabs(): void {
    if (this.#view.account && !storedToken.read()) this.signOut();
  }

  forgetFarewell(): void {
    this.#farewell.write(undefined);
    this.#show({ ...this.#view, farewell: undefined });
  }

  /** Writing it at every line would slow a busy room. */
  keepTranscript(): void {
    this.#transcript.write(this.#view.transcript);
  }

  /** Runs a line that the player typed. */
  enter(line: string): void {
    const { secretPrompt, account } = this.#view;
    if (secretPrompt) void this.#transcribe(line, 'secret', line && secretPrompt + MASK);
    else if (line) void this.#transcribe(line, 'typed', withoutReturnCode(withoutPassword(line), account?.returnCode));
  }

  /** Runs a command for a button, as if it had been typed. Pressing it again while it waits does nothing. */
  async run(line: string): Promise<Reply | undefined> {
    return this.#view.waiting.includes(line) ? undefined : this.#transcribe(line, 'command', line);
  }

  /** Runs a command for a form, which shows the outcome itself. `answers` are for its hidden questions. */
  ask(line: string, ...answers: string[]): Promise<Reply | undefined> {
    return this.#converse(line, 'command', answers);
  }

  /** Runs a command that moves to another game, unless one is on its way, and raises an alert if it is refused. */
  async travel(line: string): Promise<void> {
    if (this.#isTravelling) return;
    this.#isTravelling = true;
    if (line === this.#view.offer?.accept) this.dismissOffer();
    await this.#send(line, 'command', (view, { reply }) =>
      reply?.ok ? withMessage(view, reply) : { ...view, alert: reply?.text || NO_ANSWER },
    );
    this.#isTravelling = false;
  }

  /** Goes a step at a time, so that a surprise on the way or another command ends the walk. */
  async walkTo(room: string): Promise<void> {
    for (let state = this.#view.state; state?.map && state.room.id !== room; state = this.#view.state) {
      const exit = firstStep(state.map, state.room.id, room);
      if (!exit) {
        this.#show(withEntry(this.#view, { kind: 'notice', text: 'You know of no way there from here.' }));
        return;
      }
      const thisCommand = this.#commandsGiven + 1;
      const reply = await this.run(`go ${exit.name}`);
      if (!reply?.ok || reply.state?.room.id !== exit.to || this.#commandsGiven !== thisCommand) return;
    }
  }

  dismissOffer(): void {
    this.#show({ ...this.#view, offer: undefined });
  }

  /** With no text, it dismisses the alert. */
  alert(alert?: string): void {
    this.#show({ ...this.#view, alert });
  }

  #transcribe(line: string, purpose: Purpose, shown: string): Promise<Reply | undefined> {
    this.#commandsGiven++;
    this.#show({ ...this.#view, waiting: [...this.#view.waiting, shown] });
    return this.#send(line, purpose, (view, outcome) => {
      // A line that was typed ahead is known to be a password only at its turn.
      const echo = outcome.isSecret && purpose === 'typed' ? MASK : shown;
      if (purpose === 'typed' && echo === line) this.history.add(line);
      return withAnswer({ ...view, waiting: view.waiting.slice(1) }, echo, outcome);
    });
  }

  /** The lines are queued together, so that nothing can come between them. */
  async #converse(line: string, purpose: Purpose, answers: readonly string[]): Promise<Reply | undefined> {
    const send = (text: string, as: Purpose): Promise<Reply | undefined> =>
      this.#send(text, as, (view, { reply }) => (reply ? withMessage(view, reply, !view.account) : view));
    const pending = [send(line, purpose), ...answers.map((answer) => send(answer, 'secret'))];
    if (answers.length > 0) void send('', 'secret');
    const replies = await Promise.all(pending);
    const last = replies.findLast(Boolean);
    const wasCutShort = (last?.secret || last?.repeat) && last !== replies.at(-1);
    return wasCutShort ? undefined : last;
  }

  /** The view changes as the reply arrives, not when the promise settles, so that later news cannot overtake it. */
  #send(line: string, purpose: Purpose, change: (view: View, outcome: Outcome) => View): Promise<Reply | undefined> {
    const visit = this.#visit;
    this.alert();
    return new Promise((resolve) => {
      this.link.send(line, purpose, (outcome) => {
        if (visit === this.#visit) this.#show(change(this.#view, outcome));
        resolve(outcome.reply);
      });
    });
  }

  #hear(news: News): void {
    if (news.prompt === '') this.#lastWords = news.text;
    else if (this.#view.account) this.#show(withMessage(this.#view, news));
  }

  #resumed(reply: Reply): void {
    const { account, state, transcript, waiting } = this.#view;
    this.#isBarred = reply.barred === true;
    if (!reply.ok) {
      this.#lastWords = reply.text;
      return;
    }
    const isOldNews = transcript.entries.at(-1)?.text.endsWith(reply.text);
    this.#show(withMessage(this.#view, reply, !isOldNews));
    // On coming back from a drop, the host does not describe the room again.
    const hasMoved = reply.state && (reply.state.world !== state?.world || reply.state.room.id !== state.room.id);
    if (account && hasMoved && waiting.length === 0 && !this.#isTravelling && !this.#view.closure)
      void this.#transcribe('look', 'command', '');
  }

  #phaseChanged(phase: Phase, closure: Closure | undefined): void {
    if (this.#isSigningOut) {
      this.#isSigningOut = phase !== 'closed';
      this.link.close();
    } else if (closure === 'quit') this.#forgetPlayer();
    else if (closure === 'refused') this.#forgetPlayer(this.#lastWords);
    else {
      const wasSentAway = closure === 'removed' || closure === 'limit';
      const { alert, account } = this.#view;
      this.#show({
        ...this.#view,
        phase,
        // It stands until the player is back, so that the page does not come alive while it connects.
        closure: phase === 'signed-in' || !account ? undefined : (closure ?? this.#view.closure),
        alert: wasSentAway ? this.#lastWords : alert,
        screen: account ? 'playing' : phase === 'closed' ? 'sign-in' : this.#view.screen,
      });
      if (phase !== 'signed-in') return;
      this.forgetFarewell();
      this.#onSignedIn();
    }
  }

  /** `refusal` is why the host would not have the token. Another tab may have been given a better one meanwhile. */
  #forgetPlayer(refusal?: string): void {
    const { account, isDeleted } = this.#view;
    const farewell =
      account && !refusal ? { ...account, ...(isDeleted && { isDeleted, returnCode: undefined }) } : undefined;
    this.#visit++;
    this.history.clear();
    this.#farewell.write(farewell);
    const hasAnotherToken = refusal !== undefined && storedToken.read() !== this.link.token;
    if (!refusal || !(hasAnotherToken || this.#isBarred)) storedToken.write(undefined);
    this.#show({ ...BLANK, screen: 'sign-in', farewell, refusal });
    this.keepTranscript();
    if (hasAnotherToken && storedToken.read()) this.resume();
  }

  #show(view: View): void {
    this.#view = { ...view, secretPrompt: this.link.secretPrompt };
    this.onChange?.(this.#view);
  }
}
