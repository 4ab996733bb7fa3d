// The host: it takes connections from any transport, and runs everything that they ask for through one commit loop.
import type { WorldSummary } from '../protocol/messages.ts';
import { firstWord } from '../world/text.ts';
import { COMMANDS } from './commands/index.ts';
import type { Context, HostOptions } from './context.ts';
import { recordVisit } from './departure.ts';
import { Guard } from './guard.ts';
import { HashQueue } from './hash-queue.ts';
import type { Limits } from './limits.ts';
import { worldSummaries } from './lobby.ts';
import { CommitLoop } from './loop.ts';
import { notice } from './messages.ts';
import type { Line, Peer, Switchboard } from './peer.ts';
import { PinnedWorlds } from './pinned-worlds.ts';
import { Session, type SessionHooks } from './session.ts';
import { GREETING, NAME_QUESTION } from './sign-in/questions.ts';
import { StuckWatch } from './stuck-watch.ts';
import { TICK_MS, Upkeep } from './upkeep.ts';

export interface Figures {
  readonly connections: number;
  readonly players: number;
  readonly games: number;
  readonly waitingHashes: number;
  readonly commands: number;
  readonly commits: number;
  readonly failedCommits: number;
  readonly faults: number;
}

export class Host implements Switchboard {
  readonly limits: Limits;
  readonly startedAt = Date.now();
  readonly #context: Context;
  readonly #loop: CommitLoop;
  readonly #hooks: SessionHooks;
  readonly #timer: NodeJS.Timeout;
  readonly #connectionsByAddress = new Map<string, number>();
  #isStopped = false;

  constructor(options: HostOptions) {
    const { limits, store, catalogue } = options;
    const commands = new Map(COMMANDS.map((command) => [firstWord(command.usage)[0], command]));
    this.limits = limits;
    this.#context = {
      ...options,
      startedAt: this.startedAt,
      commands,
      commandWords: [...commands.keys()],
      sessions: new Set(),
      players: new Map(),
      running: new Map(),
      staleCharts: new Set(),
      worlds: new PinnedWorlds(store, catalogue),
      hashes: new HashQueue(),
      guard: new Guard(limits),
      watch: new StuckWatch(),
    };
    this.#loop = new CommitLoop(this.#context);
    this.#hooks = { limits, ready: (session) => this.#loop.wake(session), closed: (session) => this.#forget(session) };
    const upkeep = new Upkeep(this.#context, this.#loop);
    this.#timer = setInterval(() => upkeep.tick(), TICK_MS);
  }

  get playerCount(): number {
    let count = 0;
    for (const { session } of this.#context.players.values()) if (session.isOpen) count++;
    return count;
  }

  figures(): Figures {
    const { sessions, running, hashes } = this.#context;
    return {
      connections: sessions.size,
      players: this.playerCount,
      games: running.size,
      waitingHashes: hashes.waiting,
      ...this.#loop.counts,
    };
  }

  worlds(): WorldSummary[] {
    return worldSummaries(this.#context);
  }

  isHealthy(): boolean {
    return this.#loop.isHealthy && !this.#isStopped;
  }

  connect(peer: Peer): Line {
    const session = new Session(peer, this.#hooks, Date.now());
    const refusal = this.#whyRefuse(peer.address);
    this.#context.sessions.add(session);
    this.#countConnection(peer.address, 1);
    session.question = NAME_QUESTION;
    session.isClosing = refusal !== undefined;
    queueMicrotask(() => {
      if (session.closedAt !== undefined) return;
      peer.deliver([
        { ...(refusal ? notice(refusal) : { type: 'event', kind: 'story', text: GREETING }), prompt: session.prompt },
      ]);
      if (refusal) session.hangUp(this.#isStopped ? 'shutdown' : 'limit');
    });
    return session;
  }

  /** Players stay awake in the store: to them, a restart is a dropped line. */
  stop({ mayWrite }: { mayWrite: boolean }): void {
    const { players, sessions } = this.#context;
    clearInterval(this.#timer);
    if (mayWrite) {
      this.#loop.submit((batch) => {
        for (const player of players.values()) recordVisit(batch, player);
      });
    }
    this.#loop.stop();
    this.#isStopped = true;
    const warning = {
      ...notice('The server is shutting down. Everything that you have seen happen is saved.'),
      prompt: '',
    };
    for (const session of [...sessions]) {
      session.peer.deliver([warning]);
      session.hangUp('shutdown');
    }
  }

  #whyRefuse(address: string): string | undefined {
    const { maxConnections, maxConnectionsPerAddress } = this.limits;
    if (this.#isStopped) return 'The server is shutting down.';
    if (this.#context.sessions.size >= maxConnections)
      return `The server is full: the limit is ${maxConnections} connections.`;
    if ((this.#connectionsByAddress.get(address) ?? 0) < maxConnectionsPerAddress) return undefined;
    return `Your address has reached the limit of ${maxConnectionsPerAddress} connections.`;
  }

  #forget(session: Session): void {
    this.#context.sessions.delete(session);
    this.#countConnection(session.peer.address, -1);
  }

  #countConnection(address: string, change: number): void {
    const count = (this.#connectionsByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#connectionsByAddress.set(address, count);
    else this.#connectionsByAddress.delete(address);
  }
}
