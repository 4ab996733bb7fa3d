// Signs a visitor in, back in and out, and keeps the View that the page draws for them.

import { type Closure, Link, type Phase } from '../../server/protocol/link.ts';
import type { AccountSummary, News, Reply } from '../../server/protocol/messages.ts';
import type { Platform } from '../../server/protocol/reconnecting-socket.ts';
import { Commands, NO_ANSWER } from './commands.ts';
import type { Login } from './logins.ts';
import { currentLogin, forget, remember, revoke, storedToken, switchTo } from './logins.ts';
import { slot } from './storage.ts';
import { Transcripts } from './transcripts.ts';
import { BLANK, type Farewell, type View, withEarlier, withMessage } from './view.ts';

const SOCKET_BLOCKED =
  'The server is up, but this page cannot open a WebSocket to it. A proxy, a firewall or a filter on this network may be in the way: tell the host, or try another network.';
const OTHER_DATABASE =
  'This server is not using the database that you signed in to. Its host may have started it from another folder. This browser will remember you until that is put right.';
/** How often to dial before looking for a cause, as one failure may be no more than a restart. */
const DIALS_BEFORE_ASKING_WHY = 3;

export class Session {
  readonly link: Link;
  readonly commands: Commands;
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
  #isSigningOut = false;

  constructor(platform: Platform, onSignedIn: () => void = () => {}) {
    this.#onSignedIn = onSignedIn;
    this.link = new Link(platform, {
      phase: (phase, closure) => this.#phaseChanged(phase, closure),
      news: (news) => this.#hear(news),
      resumed: (reply) => this.#resumed(reply),
      token: (token) => this.#isSigningOut || switchTo(token),
    });
    this.commands = new Commands(
      this.link,
      () => this.#view,
      (view) => this.#show(view),
    );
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
    const reply = await this.commands.converse(line, 'sign-in', answers);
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

  #hear(news: News): void {
    if (news.prompt === '') this.#lastWords = news.text;
    else if (this.#view.account) this.#show(withMessage(this.#view, news));
  }

  #resumed(reply: Reply): void {
    const { account, state, transcript } = this.#view;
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
    if (account && hasMoved && !this.#view.closure) this.commands.lookIfIdle();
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
    this.commands.forget();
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
