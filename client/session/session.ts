// One visitor's dealings with the host: what they ask for goes out by the Link, and what comes back becomes the View.

import { type Closure, Link, type Outcome, type Phase, type Purpose } from '../../server/protocol/link.ts';
import type { AccountSummary, News, Reply } from '../../server/protocol/messages.ts';
import type { Platform } from '../../server/protocol/reconnecting-socket.ts';
import { MASK, withoutPassword, withoutReturnCode } from '../text/secrets.ts';
import { History } from './history.ts';
import type { Login } from './logins.ts';
import { currentLogin, forget, remember, revoke, storedToken, switchTo } from './logins.ts';
import { firstStep } from './route.ts';
import { slot } from './storage.ts';
import { Transcripts } from './transcripts.ts';
import {
  BLANK,
  type Farewell,
  type View,
  withAnswer,
  withArrival,
  withEarlier,
  withEntry,
  withMessage,
} from './view.ts';

export const NO_ANSWER = 'The server did not answer. Please try again.';

const SOCKET_BLOCKED =
  'The server is up, but this page cannot open a WebSocket to it. A proxy, a firewall or a filter on this network may be in the way: tell the host, or try another network.';
const OTHER_DATABASE =
  'This server is not using the database that you signed in to. Its host may have started it from another folder. This browser will remember you until that is put right.';
/** How often to dial before looking for a cause, as one failure may be no more than a restart. */
const DIALS_BEFORE_ASKING_WHY = 3;

/** What a form shows for a reply. */
export const textOf = async (reply: Promise<Reply | undefined>): Promise<string> => (await reply)?.text || NO_ANSWER;

export class Session {
  readonly history = new History();
  readonly link: Link;
  onChange: ((view: View) => void) | undefined;
  readonly #onSignedIn: () => void;
  readonly #transcripts = new Transcripts((earlier) => this.#show(withEarlier(this.#view, earlier)));
  /** The last event that the transcript has, and whose it was. */
  readonly #lastEvent = slot<{ account?: string; id?: number }>('sessionStorage', 'last event');
  readonly #farewell = slot<Farewell>('sessionStorage', 'farewell');
  #view: View = { ...BLANK, transcript: this.#transcripts.ofThisTab() ?? BLANK.transcript };
  /** The host explains itself in a message before it hangs up. */
  #lastWords: string | undefined;
  /** The host's answer to a `resume` that it would not take. */
  #refusal: Reply | undefined;
  #failedDials = 0;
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
      token: (token) => this.#isSigningOut || switchTo(token),
    });
  }

  get view(): View {
    return this.#view;
  }

  /** Goes on as whoever this browser remembers, if anybody. */
  resume(): void {
    const login = currentLogin();
    if (!login) return this.#show({ ...BLANK, screen: 'sign-in', farewell: this.#farewell.read() });
    const kept = this.#view.account
      ? { account: this.#view.account.id, id: this.link.lastEvent }
      : this.#lastEvent.read();
    this.#show({ ...this.#view, alert: undefined, elsewhere: undefined });
    this.link.open(login.token, kept?.account === login.account?.id ? kept?.id : undefined);
  }

  /** Goes on as somebody whom this browser had put aside. */
  resumeAs({ token }: Login): void {
    this.link.close();
    switchTo(token);
    this.resume();
  }

  /** `answers` are for the hidden questions that the line brings. Returns the last reply, or why there is none. */
  async signIn(line: string, answers: readonly string[] = []): Promise<Reply | string> {
    if (this.#isSigningOut) this.link.close();
    this.#lastWords = undefined;
    this.link.open();
    const reply = await this.#converse(line, 'sign-in', answers);
    if (reply?.barred) this.#show({ ...this.#view, isBarred: true });
    return reply ?? this.#lastWords ?? (await this.#whyUnreachable()) ?? NO_ANSWER;
  }

  /** It holds at once, with or without a connection. The host is told if it can be. */
  signOut(): void {
    const { token } = this.link;
    if (token) revoke(token);
    this.#forgetPlayer();
    this.#isSigningOut = this.link.phase === 'signed-in';
    if (this.#isSigningOut) this.link.send('/logout', 'command', () => this.link.close());
    else this.link.close();
  }

  /** A browser is signed in as one account, in every tab, or as none. */
  followOtherTabs(): void {
    const { account, screen, elsewhere } = this.#view;
    const login = currentLogin();
    const isAnother =
      login?.account !== undefined && login.token !== this.link.token && login.account.id !== account?.id;
    if (account && (!login || isAnother)) {
      this.#forgetPlayer();
      this.link.close();
    }
    const name = isAnother ? login.account?.name : undefined;
    if ((screen === 'sign-in' || account) && name !== elsewhere) this.#show({ ...this.#view, elsewhere: name });
  }

  /** With no connection, nothing else would tell this page that its guest has registered on another device. */
  async refreshAccount(): Promise<void> {
    const { account, closure } = this.#view;
    if (!closure || !account?.guest) return;
    const headers = { Authorization: `Bearer ${this.link.token}` };
    const response = await fetch('api/account', { headers }).catch(() => undefined);
    const latest: AccountSummary | undefined = response?.ok ? await response.json() : undefined;
    if (latest && !latest.guest && latest.id === this.#view.account?.id) this.#show({ ...this.#view, account: latest });
  }

  forgetFarewell(): void {
    this.#farewell.write(undefined);
    this.#show({ ...this.#view, farewell: undefined });
  }

  keepTranscript(): void {
    const { account } = this.#view;
    this.#transcripts.keepNow();
    if (account) this.#lastEvent.write({ account: account.id, id: this.link.lastEvent });
  }

  /** Runs a line that the player typed. */
  enter(line: string): void {
    const { secretPrompt, account } = this.#view;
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
    return this.#view.waiting.includes(echo) ? undefined : this.#transcribe(line, 'command', echo);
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
    const lastSeen = this.#view.transcript.entries.at(-1)?.id ?? 0;
    await this.#send(line, 'command', (view, { reply }) =>
      reply?.ok ? withArrival(view, reply, lastSeen) : { ...view, alert: reply?.text || NO_ANSWER },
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
      const reply = await this.run(state.story ? exit.name : `go ${exit.name}`);
      if (!reply?.ok || reply.state?.room.id !== exit.to || this.#commandsGiven !== thisCommand) return;
    }
  }

  dismissDiscard(): void {
    this.#show({ ...this.#view, discard: undefined });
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
      return withAnswer({ ...view, waiting: view.waiting.slice(1), discard: undefined }, echo, outcome);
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
    this.#refusal = reply.ok ? undefined : reply;
    if (!reply.ok) {
      this.#lastWords = reply.text;
      return;
    }
    const isOldNews = transcript.entries.at(-1)?.text.endsWith(reply.text);
    this.#show(withMessage(this.#view, reply, !isOldNews));
    // On coming back from a drop, the host does not describe a world's room again. In a story, looking takes a turn.
    const hasMoved =
      reply.state &&
      !reply.state.story &&
      (reply.state.world !== state?.world || reply.state.room.id !== state.room.id);
    if (account && hasMoved && waiting.length === 0 && !this.#isTravelling && !this.#view.closure)
      void this.#transcribe('look', 'command', '');
  }

  #phaseChanged(phase: Phase, closure: Closure | undefined): void {
    if (this.#isSigningOut) {
      this.#isSigningOut = phase !== 'closed';
      this.link.close();
    } else if (closure === 'quit') this.#quit();
    else if (closure === 'refused') this.#turnedAway();
    else {
      if (phase === 'waiting' && !this.#view.account && ++this.#failedDials === DIALS_BEFORE_ASKING_WHY)
        void this.#whyUnreachable().then((why) => why && !this.#view.account && this.alert(why));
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
      const { token } = this.link;
      if (token && account)
        remember({ token, account: { id: account.id, name: account.name }, database: this.#view.database });
      this.forgetFarewell();
      this.#onSignedIn();
    }
  }

  /** A guest's token is only put aside, as they may not have noted their return code. */
  #quit(): void {
    const { account, isDeleted, isRevoked } = this.#view;
    const { token } = this.link;
    if (token && (!account?.guest || isDeleted || isRevoked)) revoke(token);
    else if (token === storedToken.read()) switchTo(undefined);
    this.#forgetPlayer();
  }

  /** The token is kept if a ban may end, or if it may be of another database that the host will go back to. */
  #turnedAway(): void {
    const { token = '' } = this.link;
    const { text, barred, server } = this.#refusal ?? {};
    const login = currentLogin();
    const hasAnotherToken = login !== undefined && login.token !== token;
    const isOfAnother = login?.database !== undefined && login.database !== server?.database;
    if (!barred && (hasAnotherToken || login?.database === server?.database)) forget(token);
    // Its database is not known, so it is put aside, where it can be tried again and is in nobody's way.
    else if (!barred && !isOfAnother) switchTo(undefined);
    this.#forgetPlayer(isOfAnother ? OTHER_DATABASE : text);
    if (barred) this.#show({ ...this.#view, isBarred: true });
    // Another tab may have been given a better one meanwhile.
    if (hasAnotherToken) this.resume();
  }

  #forgetPlayer(refusal?: string): void {
    const { account, isDeleted } = this.#view;
    const farewell =
      account && !refusal ? { ...account, ...(isDeleted && { isDeleted, returnCode: undefined }) } : undefined;
    if (farewell) void this.#transcripts.erase(farewell.id);
    this.#visit++;
    this.history.clear();
    this.#farewell.write(farewell);
    this.#lastEvent.write(undefined);
    this.#show({ ...BLANK, screen: 'sign-in', farewell, refusal });
    this.keepTranscript();
  }

  /** Why a WebSocket cannot be opened, where the server does answer plain requests. */
  async #whyUnreachable(): Promise<string | undefined> {
    const response = await fetch('healthz').catch(() => undefined);
    return response?.ok ? SOCKET_BLOCKED : undefined;
  }

  #show(view: View): void {
    this.#view = { ...view, secretPrompt: this.link.secretPrompt };
    this.#transcripts.follow(view.transcript);
    this.onChange?.(this.#view);
  }
}
