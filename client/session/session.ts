// One visitor's dealings with the host: what they ask for goes out, and what comes back becomes the View.
import type { News, Reply } from '../../server/protocol/messages.ts';
import { MASK, withoutPassword, withoutReturnCode } from '../text/secrets.ts';
import { returnToPage } from './api.ts';
import { History } from './history.ts';
import { Link, type LinkStatus } from './link.ts';
import { firstStep } from './route.ts';
import { slot, storedToken } from './storage.ts';
import { BLANK, type Transcript, type View, withDetails, withEntry, withText } from './view.ts';

export const NO_ANSWER = 'The server did not answer. Please try again.';

export class Session {
  readonly history = new History();
  onChange: ((view: View) => void) | undefined;
  /** The code in the link that brought the visitor here, until it has been used. */
  invitation = new URLSearchParams(location.search).get('join') ?? undefined;
  readonly #transcript = slot<Transcript>('sessionStorage', 'transcript');
  readonly #link = new Link({
    status: (status) => this.#statusChanged(status),
    news: (news) => this.#hear(news),
    resumed: (reply) => this.#resumed(reply),
  });
  #view: View = { ...BLANK, transcript: this.#transcript.read() ?? BLANK.transcript };
  /** The host explains itself in a message before it hangs up. */
  #lastNews: string | undefined;
  #commandsGiven = 0;

  constructor() {
    // Writing the transcript at every line would slow a busy room.
    const keepTranscript = (): void => this.#transcript.write(this.#view.transcript);
    addEventListener('pagehide', keepTranscript);
    document.addEventListener('visibilitychange', keepTranscript);
    this.resume();
  }

  get view(): View {
    return this.#view;
  }

  resume(): void {
    const token = storedToken.read();
    if (token) this.#link.resume(token);
    else this.#show(BLANK);
  }

  async signIn(line: string): Promise<void> {
    this.#lastNews = undefined;
    const reply = await this.ask(line);
    if (!reply?.account) {
      this.#show({ ...this.#view, alert: reply?.text ?? this.#view.alert ?? NO_ANSWER });
      return;
    }
    this.#show(withText(this.#view, reply));
    await this.#acceptInvitation();
  }

  /** Runs a line that the player typed. */
  enter(line: string): void {
    const { secretPrompt, account } = this.#view;
    if (!line && !secretPrompt) return;
    const shown = secretPrompt ? secretPrompt + MASK : withoutReturnCode(withoutPassword(line), account?.returnCode);
    if (shown === line) this.history.add(line);
    void this.#transcribe(line, shown);
  }

  /** Runs a command for a button, as if it had been typed. */
  run(line: string): Promise<Reply | undefined> {
    this.#cancelQuestion();
    return this.#transcribe(line, line);
  }

  #transcribe(line: string, shown: string): Promise<Reply | undefined> {
    this.#commandsGiven++;
    this.#show({ ...this.#view, waiting: [...this.#view.waiting, shown] });
    return this.#send(line, (before, reply) => {
      // A reply that is chat repeats the player's words already.
      const echo = reply?.kind === 'chat' ? '' : shown;
      const asked = withEntry({ ...before, waiting: before.waiting.slice(1) }, { kind: 'typed', text: echo });
      if (!reply) return withEntry(asked, { kind: 'notice', text: 'The connection closed before that was answered.' });
      const answered = withDetails(asked, reply);
      if (!reply.repeat) return withText(answered, reply);
      const text = `That was ${reply.ok ? 'done' : 'refused'}, but the reply was lost with the connection.`;
      return withEntry(answered, { kind: 'notice', text });
    });
  }

  /** Runs a command for a form, which shows the outcome itself. */
  ask(line: string): Promise<Reply | undefined> {
    this.#cancelQuestion();
    return this.#send(line, (view, reply) => (reply ? withDetails(view, reply) : view));
  }

  /** Runs a command that moves to another game, and raises an alert if it is refused. */
  async travel(line: string): Promise<void> {
    this.#cancelQuestion();
    await this.#send(line, (view, reply) =>
      reply?.ok ? withText(withDetails(view, reply), reply) : { ...view, alert: reply?.text ?? NO_ANSWER },
    );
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

  dismissAlert(): void {
    this.#show({ ...this.#view, alert: undefined });
  }

  /** The view changes as the reply arrives, not when the promise settles, so that later news cannot overtake it. */
  #send(line: string, change: (view: View, reply?: Reply) => View): Promise<Reply | undefined> {
    this.dismissAlert();
    return new Promise((resolve) => {
      this.#link.send(line, (reply) => {
        if (reply?.token) storedToken.write(reply.token);
        this.#show(change(this.#view, reply));
        resolve(reply);
      });
    });
  }

  /** Or a button's command would be taken for the password. */
  #cancelQuestion(): void {
    if (this.#view.secretPrompt) void this.#send('', (view) => ({ ...view, secretPrompt: undefined }));
  }

  async #acceptInvitation(): Promise<void> {
    if (returnToPage()) return;
    const code = this.invitation?.trim();
    if (code === undefined) return;
    this.invitation = undefined;
    history.replaceState(null, '', location.pathname);
    // Anyone can write a link, so it must not be able to carry a second command.
    if (!/^[\w-]+$/.test(code)) this.#show({ ...this.#view, alert: 'That invitation is damaged. Ask for another.' });
    else if (code !== this.#view.state?.game) await this.travel(`/join ${code}`);
  }

  #hear(news: News): void {
    this.#lastNews = news.text;
    if (this.#view.account) this.#show(withText(withDetails(this.#view, news), news));
  }

  #resumed(reply: Reply): void {
    if (!reply.ok) {
      this.#show({ ...BLANK, alert: reply.text });
      return;
    }
    const view = withDetails(this.#view, reply);
    const isOldNews = view.transcript.entries.at(-1)?.text.endsWith(reply.text);
    this.#show(isOldNews ? view : withText(view, reply));
    void this.#acceptInvitation();
  }

  #statusChanged(status: LinkStatus): void {
    const { account } = this.#view;
    if (status === 'quit' && account) {
      storedToken.write(undefined);
      this.history.clear();
      const wayBack = `To come back, sign in as ${account.name} with the return code ${account.returnCode}`;
      this.#show({ ...BLANK, alert: account.returnCode && wayBack });
    } else {
      const wasSentAway = status === 'removed' || status === 'limit';
      this.#show({ ...this.#view, status, alert: wasSentAway ? this.#lastNews : this.#view.alert });
    }
  }

  #show(view: View): void {
    this.#view = view;
    this.onChange?.(view);
  }
}
