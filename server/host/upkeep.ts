// What time does: deadlines, dropped lines, dozing off, and clearing away what holds nothing of anybody's.

import { RoundRobin } from '../world/collections.ts';
import { belongingsOf, deleteAccount, eraseSomeMore } from './accounts/deletion.ts';
import { followAccount, liftEndedRestrictions } from './accounts/standing.ts';
import type { Limits } from './contract/limits.ts';
import type { Batch } from './core/batch.ts';
import { type Context, DAY_MS } from './core/context.ts';
import type { CommitLoop } from './core/loop.ts';
import { notice } from './core/messages.ts';
import type { Player } from './core/player.ts';
import { isInWorld } from './core/player.ts';
import type { Session } from './core/session.ts';
import { watchLine } from './games/delivery.ts';
import { closeWithNotice, releasePlayer } from './games/departure.ts';
import { lastActiveAt, stopFollowing } from './games/leaders.ts';
import { isInRestartGrace, putAbsenteesToSleep } from './games/loading.ts';
import { keepPace } from './games/pacing.ts';
import { sleepInGame } from './games/presence.ts';
import { storeTallies } from './games/progress.ts';
import { pushStaleStates } from './games/state-push.ts';
import type { StuckWatch } from './hints/stuck-watch.ts';

const TICK_MS = 250;

/** Each chore does only so much in a tick, so that a backlog never holds up play. */
const MOST_LOOKED_AT = 2000;
const MOST_DEPARTURES = 200;
const MOST_CLEARED = 25;
/** Enough for a class's counts to be stored within a second. A crowd's take longer, and cost no more. */
const MOST_TALLIES = 16;
const CLEARING_INTERVAL_MS = 60_000;
/** A machine may start with the wrong date, and take a while to learn the right one. */
const FIRST_CLEARING_MS = 10 * 60_000;
const PROBE_INTERVAL_MS = 1000;

export class Upkeep {
  readonly #context: Context;
  readonly #loop: CommitLoop;
  readonly #watch: StuckWatch;
  /** Changed through the batch, so that a chore whose commit fails is done again. */
  readonly #done: { restartGrace: boolean; clearingDueAt: number; outsideVersion: number };
  readonly #sessions: RoundRobin<Session>;
  readonly #players: RoundRobin<Player>;
  #ticks = 0;
  #probeDueAt = 0;
  #cancelTick: () => void;

  constructor(context: Context, loop: CommitLoop, watch: StuckWatch) {
    this.#watch = watch;
    this.#context = context;
    this.#loop = loop;
    this.#sessions = new RoundRobin(context.sessions, MOST_LOOKED_AT);
    this.#players = new RoundRobin(context.players, MOST_LOOKED_AT);
    const clearingDueAt = Math.min(FIRST_CLEARING_MS, shortestStayMs(context.limits));
    this.#done = { restartGrace: false, clearingDueAt, outsideVersion: context.store.outsideVersion() };
    this.#cancelTick = context.clock.after(TICK_MS, () => this.#tick());
  }

  stop(): void {
    this.#cancelTick();
  }

  #tick(): void {
    const { clock } = this.#context;
    this.#cancelTick = clock.after(TICK_MS, () => this.#tick());
    const loop = this.#loop;
    this.#context.memory.review();
    loop.submit((batch) => enforceSignInDeadline(batch, this.#sessions.stretch()));
    loop.submit((batch) => pushStaleStates(batch, this.#ticks++));
    if (!loop.isHealthy) {
      if (clock.uptimeMs() >= this.#probeDueAt) this.#probe();
      return;
    }
    loop.submit((batch) => noticeAbsences(batch, this.#players.stretch()));
    loop.submit((batch) => storeTallies(batch, MOST_TALLIES));
    loop.submit(eraseSomeMore);
    loop.submit(liftEndedRestrictions);
    loop.submit(keepPace);
    loop.submit((batch) => this.#endRestartGrace(batch));
    loop.submit((batch) => this.#followOutsideChanges(batch));
    loop.submit((batch) => this.#clearAway(batch));
    void this.#watch.tick(this.#context, loop);
  }

  #probe(): void {
    this.#loop.submit((batch) => this.#context.store.beat(batch.now));
    this.#probeDueAt = this.#context.clock.uptimeMs() + PROBE_INTERVAL_MS;
  }

  #endRestartGrace(batch: Batch): void {
    if (this.#done.restartGrace || isInRestartGrace(batch)) return;
    batch.set(this.#done, 'restartGrace', true);
    for (const running of this.#context.running.values()) putAbsenteesToSleep(batch, running);
  }

  /** What `rushlight admin` has done to an account must reach its player too. */
  #followOutsideChanges(batch: Batch): void {
    const { store, players } = this.#context;
    const version = store.outsideVersion();
    if (version === this.#done.outsideVersion) return;
    batch.set(this.#done, 'outsideVersion', version);
    for (const id of [...players.keys()]) followAccount(batch, id);
  }

  #clearAway(batch: Batch): void {
    const { store, limits, players, rateLimiter, clock, log } = this.#context;
    const { now, uptimeMs } = batch;
    if (uptimeMs < this.#done.clearingDueAt) return;
    const earliestNow = clock.earliestNow();
    const empty = store.accounts.emptyGuests(earliestNow - limits.emptyGuestDays * DAY_MS, MOST_CLEARED);
    const guests =
      empty.length > 0 ? empty : store.accounts.idleGuests(earliestNow - limits.guestDays * DAY_MS, MOST_CLEARED);
    for (const guest of guests) {
      if (players.has(guest.id)) {
        store.accounts.markSeen(guest.id, now);
        continue;
      }
      const lost = belongingsOf(this.#context, guest);
      deleteAccount(batch, guest);
      batch.afterCommit(() => log.info({ player: guest.name, lost }, 'An idle guest was cleared away'));
    }
    const tokens = store.tokens.unusedSince(earliestNow - limits.tokenDays * DAY_MS, MOST_CLEARED);
    for (const { id, account } of tokens) {
      if (players.get(account)?.session.token?.id === id) store.tokens.markUsed(id, now);
      else store.tokens.revoke(id);
    }
    if (tokens.length > 0)
      batch.afterCommit(() => log.info({ tokens: tokens.length }, 'Unused tokens were cleared away'));
    if (guests.length > 0 || tokens.length === MOST_CLEARED) return;
    for (const hash of store.worlds.unused()) store.worlds.delete(hash);
    rateLimiter.forgetSettled(uptimeMs);
    batch.set(this.#done, 'clearingDueAt', uptimeMs + Math.min(CLEARING_INTERVAL_MS, shortestStayMs(limits)));
  }
}

const shortestStayMs = ({ guestDays, emptyGuestDays }: Limits): number => Math.min(guestDays, emptyGuestDays) * DAY_MS;

function enforceSignInDeadline(batch: Batch, sessions: Iterable<Session>): void {
  const { limits } = batch.context;
  for (const session of sessions) {
    if (session.player || session.isWaiting || batch.uptimeMs < session.signInBy) continue;
    closeWithNotice(batch, session, 'limit', `The limit of ${limits.signInSeconds} seconds for signing in has passed.`);
  }
}

function noticeAbsences(batch: Batch, players: Iterable<Player>): void {
  const { limits, eventIds } = batch.context;
  let departures = 0;
  if (batch.context.players.size > 0) eventIds.reserve(batch);
  for (const player of players) {
    const { session, presence, entity } = player;
    watchLine(batch, player);
    if (session.closedAt !== undefined) {
      if (presence && batch.uptimeMs - session.closedAt < limits.graceSeconds * 1000) continue;
      if (presence) stopFollowing(batch, presence.running, entity);
      releasePlayer(batch, player);
    } else {
      if (!presence || session.isWaiting || batch.uptimeMs - lastActiveAt(player) < limits.idleSeconds * 1000) continue;
      stopFollowing(batch, presence.running, entity);
      sleepInGame(batch, player);
      const risk = isInWorld(presence) ? ', and others may take what you carry' : '';
      const news = notice(`You have dozed off${risk}. Type anything to wake.`);
      batch.send(session, { ...news, prompt: session.prompt });
    }
    if (++departures === MOST_DEPARTURES) return;
  }
}
