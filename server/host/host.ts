// The host: it takes connections from any transport, and runs everything that they ask for through one commit loop.

import type { Figures } from '../protocol/admin.ts';
import type { DoorSummary, WorldPage, WorldQuery, WorldSummary } from '../protocol/messages.ts';
import { eraseSomeMore } from './accounts/deletion.ts';
import { doorSummary, isPrivate } from './accounts/door.ts';
import { firstAdminCode } from './accounts/first-admin.ts';
import { greetingAt, NAME_QUESTION } from './accounts/questions.ts';
import type { Answer, Caller, Endpoint } from './contract/api.ts';
import type { Limits } from './contract/limits.ts';
import type { HostApi, HostConnection, Peer } from './contract/peer.ts';
import { type Context, createContext, type HostOptions } from './core/context.ts';
import { CommitLoop } from './core/loop.ts';
import { notice } from './core/messages.ts';
import { Session, type SessionHooks } from './core/session.ts';
import { closeInbox, eraseReceived } from './games/delivery.ts';
import { recordVisit } from './games/departure.ts';
import { recordGains, storeTallies } from './games/progress.ts';
import { pushStates } from './games/state-push.ts';
import { pageOfWorlds, worldSummaries } from './games/world-list.ts';
import { StuckWatch } from './hints/stuck-watch.ts';
import { route } from './router.ts';
import { admit, endpointFor } from './routes/endpoints.ts';
import { ROUTES } from './routes/index.ts';
import { overviewOf } from './routes/overview.ts';
import { Upkeep } from './upkeep.ts';

export class Host implements HostApi {
  readonly limits: Limits;
  readonly startedAt: number;
  readonly door: DoorSummary;
  readonly endpoints: readonly Endpoint[];
  readonly #context: Context;
  readonly #loop: CommitLoop;
  readonly #hooks: SessionHooks;
  readonly #upkeep: Upkeep;
  readonly #connectionsByAddress = new Map<string, number>();
  #isStopped = false;

  constructor(options: HostOptions) {
    const { limits } = options;
    const watch = new StuckWatch();
    this.#context = createContext(options);
    this.limits = limits;
    this.door = doorSummary(this.#context);
    this.startedAt = this.#context.startedAt;
    this.#loop = new CommitLoop(this.#context, {
      route,
      record: recordGains,
      observers: [
        pushStates,
        (batch, running) => running.kind.interpreterFor && watch.observe(running, batch.uptimeMs),
      ],
    });
    this.endpoints = [...ROUTES, overviewOf(this)].map((route) => endpointFor(route, this.#context, this.#loop));
    this.#hooks = {
      limits,
      clock: this.#context.clock,
      eventIds: this.#context.eventIds,
      ready: (session) => this.#loop.wake(session),
      // A receipt may come in the middle of a batch's deliveries.
      receivedStored: (player) => queueMicrotask(() => this.#loop.submit((batch) => eraseReceived(batch, player))),
      closed: (session) => this.#forget(session),
    };
    this.#upkeep = new Upkeep(this.#context, this.#loop, watch);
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

  pageOfWorlds(query: WorldQuery): WorldPage {
    const { worlds, page } = pageOfWorlds(this.#context, query);
    return { worlds, page };
  }

  pictureOf(hash: string): Uint8Array | undefined {
    return this.#context.offered.pictureOf(hash);
  }

  whyWorldsHidden(caller: Caller): Answer | undefined {
    const admitted = isPrivate(this.#context) && admit(this.#context, { whyForbidden: () => undefined }, caller);
    return admitted && 'status' in admitted ? admitted : undefined;
  }

  /** Stores the counts that wait in memory, so that a backup has them. */
  prepareForBackup(): void {
    this.#loop.submit((batch) => storeTallies(batch));
  }

  isHealthy(): boolean {
    return this.#loop.isHealthy && !this.#isStopped;
  }

  firstAdminCode(): string | undefined {
    return firstAdminCode(this.#context);
  }

  connect(peer: Peer): HostConnection {
    const session = new Session(peer, this.#hooks);
    const refusal = this.#whyRefuse(peer.address);
    this.#context.sessions.add(session);
    this.#countConnection(peer.address, 1);
    session.question = NAME_QUESTION;
    session.isClosing = refusal !== undefined;
    queueMicrotask(() => {
      if (session.closedAt !== undefined) return;
      peer.deliver([
        {
          ...(refusal ? notice(refusal) : { type: 'event', kind: 'story', text: greetingAt(this.#context.door) }),
          prompt: session.prompt,
        },
      ]);
      if (refusal) session.hangUp(this.#isStopped ? 'shutdown' : 'limit');
    });
    return session;
  }

  /** Players stay awake in the store: to them, a restart is a dropped line. */
  stop({ mayWrite }: { mayWrite: boolean }): void {
    const { players, absentees, sessions } = this.#context;
    this.#upkeep.stop();
    if (mayWrite) {
      this.#loop.submit((batch) => {
        storeTallies(batch);
        for (const player of players.values()) {
          recordVisit(batch, player);
          eraseReceived(batch, player);
          closeInbox(batch, player.account.id, player.inbox);
        }
        for (const [account, { inbox }] of absentees) closeInbox(batch, account, inbox);
        while (eraseSomeMore(batch));
      });
    }
    this.#loop.stop();
    this.#isStopped = true;
    const warning = {
      ...notice('The server is shutting down. Everything that you have seen happen is saved.'),
      prompt: '',
    };
    for (const session of [...sessions]) {
      session.deliverAside(warning);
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
    if (session.token) this.#context.replies.setAside(session.token);
    this.#countConnection(session.peer.address, -1);
  }

  #countConnection(address: string, change: number): void {
    const count = (this.#connectionsByAddress.get(address) ?? 0) + change;
    if (count > 0) this.#connectionsByAddress.set(address, count);
    else this.#connectionsByAddress.delete(address);
  }
}
