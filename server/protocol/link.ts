// A client's side of `rushlight.v1`, as one state machine that outlives any one socket. The browser and `rushlight
// connect` both use it. It runs each command once, and never lets a line arrive at a prompt that it was not meant for.

import { CLOSE_CODES, type News, type Reply, type ServerMessage, TOO_BIG } from './messages.ts';
import { type Platform, ReconnectingSocket } from './reconnecting-socket.ts';
import { TokenKeeper } from './token-keeper.ts';

export type Phase = 'closed' | 'connecting' | 'resuming' | 'signing-in' | 'signed-in' | 'waiting';

const NEXT_PHASES: Readonly<Record<Phase, readonly Phase[]>> = {
  closed: ['connecting'],
  connecting: ['resuming', 'signing-in', 'waiting', 'closed'],
  resuming: ['signed-in', 'signing-in', 'waiting', 'closed'],
  'signing-in': ['signed-in', 'waiting', 'closed'],
  'signed-in': ['waiting', 'closed'],
  waiting: ['connecting', 'closed'],
};

/**
 * Why a link has closed: the server's farewell, a token that it `refused`, a server that was `unreachable` or that
 * `dropped` the line before anybody had signed in, or the client's own wish.
 */
export type Closure = keyof typeof CLOSE_CODES | 'refused' | 'unreachable' | 'dropped' | 'left';

/**
 * What a line is for. A `command` needs a player, and `sign-in` the name prompt: either backs out of a hidden question
 * first. A `secret` goes only to such a question. What was `typed` goes to whichever prompt is there at its turn.
 */
export type Purpose = 'command' | 'sign-in' | 'secret' | 'typed';

export interface Outcome {
  /** Absent if the line was not sent, or if what became of it cannot be known. */
  readonly reply?: Reply;
  /** Whether it was, or was meant as, the answer to a hidden question. */
  readonly isSecret: boolean;
}

export interface LinkListener {
  /** `closure` says why, when the phase is `closed`. */
  phase(phase: Phase, closure?: Closure): void;
  /** The greeting is passed on only to a client that must sign in. */
  news(news: News): void;
  /** The answer to `resume`. If it is a refusal, the link closes next. */
  resumed(reply: Reply): void;
  /** Comes before the reply that carries the token. */
  token?(token: string): void;
}

interface Request {
  readonly text: string;
  readonly purpose: Purpose;
  readonly settle: (outcome: Outcome) => void;
  isSecret: boolean;
  /** Given when it is first sent, as only then is the token's count known. */
  seq?: number;
}

export const LOST_QUESTION = 'The connection dropped at a hidden prompt. Press Enter to go on: ';

export class Link {
  readonly #socket: ReconnectingSocket;
  readonly #listener: LinkListener;
  #phase: Phase = 'closed';
  /** Only the first is ever on its way, as what the next means depends on its reply. */
  readonly #queue: Request[] = [];
  #isAwaitingReply = false;
  #greeting: News | undefined;
  readonly #tokens = new TokenKeeper();
  #seq = 0;
  #lastEvent: number | undefined;
  #secretPrompt: string | undefined;
  /** The server forgets its question with the socket, while the player may be halfway through the answer. */
  #isQuestionLost = false;
  #hasBeenSignedIn = false;

  constructor(platform: Platform, listener: LinkListener) {
    this.#socket = new ReconnectingSocket(platform, {
      message: (message) => this.#receive(message),
      closed: (code) => this.#lost(code),
    });
    this.#listener = listener;
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** The token that it holds, or last held. */
  get token(): string | undefined {
    return this.#tokens.held;
  }

  /** The id of the latest event that has come. Give it to `open`, to go on from there with another link. */
  get lastEvent(): number | undefined {
    return this.#lastEvent;
  }

  /** While it is set, what is typed must be hidden. */
  get secretPrompt(): string | undefined {
    return this.#isQuestionLost ? LOST_QUESTION : this.#secretPrompt;
  }

  /** With no token, it goes to the name prompt. Does nothing unless it is closed. */
  open(token?: string, lastEvent?: number): void {
    if (this.#phase !== 'closed') return;
    this.#lastEvent = lastEvent;
    this.#tokens.held = token;
    this.#hasBeenSignedIn = false;
    this.#socket.resetBackOff();
    this.#dial();
  }

  close(): void {
    this.#tokens.forgetNext();
    this.#close('left');
  }

  /** `settle` is called exactly once, in the order of sending. */
  send(text: string, purpose: Purpose, settle: Request['settle']): void {
    const isSecret = purpose === 'secret';
    if (this.#phase === 'closed') return settle({ isSecret });
    this.#queue.push({ text, purpose, settle, isSecret });
    this.#advance();
  }

  /** For when the network may have changed: tries again at once, or tests the socket. */
  check(): void {
    if (this.#phase === 'waiting') this.#dial();
    else if (this.#greeting) this.#socket.ping();
  }

  /** For when the socket is known to be dead. */
  drop(): void {
    if (this.#socket.hasSocket) this.#lost();
  }

  #enter(phase: Phase, closure?: Closure): void {
    if (!NEXT_PHASES[this.#phase].includes(phase)) throw new Error(`A link cannot go from ${this.#phase} to ${phase}`);
    this.#phase = phase;
    this.#listener.phase(phase, closure);
  }

  #dial(): void {
    this.#socket.dial();
    this.#tokens.tryAfresh();
    this.#enter('connecting');
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'event') {
      // A last word before hanging up is not kept for sending again, and may overtake events that are.
      if (message.prompt !== '') this.#lastEvent = message.id ?? this.#lastEvent;
      if (this.#phase === 'connecting' && message.prompt) this.#greeted(message);
      else this.#listener.news(message);
    } else if (message.type === 'reply') {
      this.#lastEvent = message.lastEvent ?? this.#lastEvent;
      if (this.#phase === 'resuming') this.#resumeAnswered(message);
      else if (this.#isAwaitingReply && message.seq === this.#queue[0]?.seq) this.#answered(message);
    }
    this.#advance();
    this.#watchForSilence();
  }

  #greeted(greeting: News): void {
    this.#greeting = greeting;
    if (this.#tokens.toTry === undefined) return this.#reachNamePrompt();
    this.#tryToken(this.#tokens.toTry);
    this.#enter('resuming');
  }

  #tryToken(token: string): void {
    this.#socket.send({ type: 'resume', token, lastEvent: this.#lastEvent, brief: this.#hasBeenSignedIn || undefined });
  }

  #resumeAnswered(reply: Reply): void {
    if (reply.retry) return this.#lost();
    const token = this.#tokens.finishTry();
    if (reply.ok && token) return this.#resumed(reply, token);
    if (this.#tokens.toTry !== undefined) return this.#tryToken(this.#tokens.toTry);
    if (!this.#tokens.held) return this.#reachNamePrompt();
    this.#listener.resumed(reply);
    this.#close('refused');
  }

  #resumed(reply: Reply, token: string): void {
    this.#seq = Math.max(this.#seq, reply.lastSeq ?? 0);
    if (token === this.#tokens.held) {
      this.#listener.resumed(reply);
      this.#giveUpSecrets();
    } else {
      // The line that was on its way has earned this token, so it worked.
      this.#isQuestionLost = false;
      this.#keepToken(token);
      if (this.#queue[0]?.seq === undefined) this.#listener.resumed(reply);
      else this.#settle(reply);
    }
    this.#becomeSignedIn();
  }

  #reachNamePrompt(): void {
    if (this.#greeting) this.#listener.news(this.#greeting);
    this.#giveUpSecrets();
    if (this.#phase !== 'closed') this.#enter('signing-in');
  }

  #becomeSignedIn(): void {
    this.#hasBeenSignedIn = true;
    this.#socket.resetBackOff();
    if (this.#phase !== 'closed') this.#enter('signed-in');
  }

  #keepToken(token: string): void {
    this.#tokens.held = token;
    this.#tokens.forgetNext();
    this.#listener.token?.(token);
  }

  /** An answer is never sent again, as its question went with the old socket. */
  #giveUpSecrets(): void {
    if (this.#queue[0]?.isSecret && this.#queue[0].seq !== undefined) this.#settle();
  }

  /** Sends the first line in the queue, or settles it if it has no place at this prompt. */
  #advance(): void {
    while (!this.#isAwaitingReply && (this.#phase === 'signing-in' || this.#phase === 'signed-in')) {
      const request = this.#queue[0];
      if (!request) return;
      const { purpose, text } = request;
      const isAnswer = purpose === 'secret' || (purpose === 'typed' && this.secretPrompt !== undefined);
      request.isSecret = isAnswer;
      if (isAnswer && this.#secretPrompt !== undefined) this.#transmit(request);
      else if (isAnswer) {
        if (text === '') this.#isQuestionLost = false;
        this.#settle();
      } else if (purpose === (this.#phase === 'signed-in' ? 'sign-in' : 'command')) this.#settle();
      else if (this.secretPrompt === undefined) this.#transmit(request);
      else this.#queue.unshift({ text: '', purpose: 'secret', isSecret: true, settle: () => this.#backedOut() });
    }
  }

  /** A question that will not go away goes with its socket. */
  #backedOut(): void {
    if (this.#secretPrompt !== undefined) this.#lost();
  }

  #transmit(request: Request): void {
    request.seq ??= ++this.#seq;
    const mayEarnToken = request.isSecret || this.#phase === 'signing-in';
    this.#isAwaitingReply = true;
    const { seq, text } = request;
    this.#socket.send({ type: 'command', seq, text, ...(mayEarnToken && { nextToken: this.#tokens.proposeNext() }) });
    this.#watchForSilence();
  }

  #answered(reply: Reply): void {
    this.#isAwaitingReply = false;
    this.#secretPrompt = reply.secret ? reply.prompt : undefined;
    if (reply.token) this.#keepToken(reply.token);
    this.#settle(reply);
    if (reply.token && this.#phase === 'signing-in') this.#becomeSignedIn();
  }

  #settle(reply?: Reply): void {
    const request = this.#queue.shift();
    request?.settle({ reply, isSecret: request.isSecret });
  }

  #watchForSilence(): void {
    if (this.#greeting) this.#socket.watchForSilence(this.#isAwaitingReply || this.#phase === 'resuming');
  }

  #lost(code?: number): void {
    const farewell = (Object.keys(CLOSE_CODES) as (keyof typeof CLOSE_CODES)[]).find(
      (name) => CLOSE_CODES[name] === code,
    );
    if (farewell) return this.#close(farewell);
    // With no token, there is nothing to come back to unless a line was on its way.
    if (!this.#tokens.held && this.#queue[0]?.seq === undefined)
      return this.#close(this.#greeting ? 'dropped' : 'unreachable');

    this.#isQuestionLost ||= this.#secretPrompt !== undefined;
    this.#hangUp();
    this.#socket.backOff(() => this.#dial());
    this.#enter('waiting');
    if (code === TOO_BIG) this.#settle();
  }

  #close(closure: Closure): void {
    if (this.#phase === 'closed') return;
    const abandoned = this.#queue.splice(0);
    const mayBeSecret = this.secretPrompt !== undefined;
    this.#hangUp();
    this.#isQuestionLost = false;
    this.#enter('closed', closure);
    for (const { settle, isSecret, purpose } of abandoned)
      settle({ isSecret: isSecret || (mayBeSecret && purpose === 'typed') });
  }

  #hangUp(): void {
    this.#greeting = undefined;
    this.#secretPrompt = undefined;
    this.#isAwaitingReply = false;
    this.#socket.hangUp();
  }
}
