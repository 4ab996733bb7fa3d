// What time does: deadlines, dropped lines, dozing off, and clearing away what nobody will come back for.
import type { Batch } from './batch.ts';
import { type Context, DAY_MS } from './context.ts';
import { deleteAccount, disconnect, letGo, showOut } from './departure.ts';
import { endOfRestartGrace, putAbsenteesToSleep } from './loading.ts';
import type { CommitLoop } from './loop.ts';
import { notice } from './messages.ts';
import { getUp } from './presence.ts';
import { pushStaleCharts } from './state-push.ts';

export const TICK_MS = 250;

/** Each chore does only so much in a tick, so that a backlog never holds up play. */
const MOST_DEPARTURES = 200;
const MOST_CLEARED = 25;
const CLEARING_INTERVAL_MS = 60_000;
const PROBE_INTERVAL_MS = 1000;

export class Upkeep {
  readonly #host: Context;
  readonly #loop: CommitLoop;
  /** Changed through the batch, so that a chore whose commit fails is done again. */
  readonly #done: { restartGrace: boolean; clearingDueAt: number; outsideVersion: number };
  #probeDueAt = 0;

  constructor(host: Context, loop: CommitLoop) {
    this.#host = host;
    this.#loop = loop;
    this.#done = { restartGrace: false, clearingDueAt: 0, outsideVersion: host.store.outsideVersion() };
  }

  tick(): void {
    const loop = this.#loop;
    loop.submit(enforceSignInDeadline);
    if (!loop.isHealthy) {
      if (Date.now() >= this.#probeDueAt) this.#probe();
      return;
    }
    loop.submit(noticeAbsences);
    loop.submit(pushStaleCharts);
    loop.submit((batch) => this.#endRestartGrace(batch));
    loop.submit((batch) => this.#followOutsideChanges(batch));
    loop.submit((batch) => this.#clearAway(batch));
    void this.#host.watch.tick(this.#host, loop);
  }

  #probe(): void {
    this.#loop.submit((batch) => this.#host.store.beat(batch.now));
    this.#probeDueAt = Date.now() + PROBE_INTERVAL_MS;
  }

  #endRestartGrace(batch: Batch): void {
    if (this.#done.restartGrace || batch.now < endOfRestartGrace(this.#host)) return;
    batch.set(this.#done, 'restartGrace', true);
    for (const running of this.#host.running.values()) putAbsenteesToSleep(batch, running);
  }

  /** A password that `rushlight admin` has reset must also end the session that the old one opened. */
  #followOutsideChanges(batch: Batch): void {
    const { store, players } = this.#host;
    const version = store.outsideVersion();
    if (version === this.#done.outsideVersion) return;
    batch.set(this.#done, 'outsideVersion', version);
    for (const { account } of [...players.values()]) {
      if (store.accounts.byId(account.id)?.passwordHash === account.passwordHash) continue;
      disconnect(batch, account.id, "This server's host has reset your password.");
    }
  }

  #clearAway(batch: Batch): void {
    const { store, limits, players, guard } = this.#host;
    const { now } = batch;
    if (now < this.#done.clearingDueAt) return;
    const guests = store.accounts.idleGuests(now - limits.guestDays * DAY_MS, MOST_CLEARED);
    for (const guest of guests) {
      if (players.has(guest.id)) store.accounts.markSeen(guest.id, now);
      else deleteAccount(batch, guest);
    }
    const tokens = store.tokens.unusedSince(now - limits.tokenDays * DAY_MS, MOST_CLEARED);
    for (const { id, account } of tokens) {
      if (players.get(account)?.session.token?.id === id) store.tokens.markUsed(id, now);
      else store.tokens.revoke(id);
    }
    if (guests.length === MOST_CLEARED || tokens.length === MOST_CLEARED) return;

    for (const hash of store.worlds.unused()) store.worlds.delete(hash);
    guard.forgetSettled(now);
    batch.set(this.#done, 'clearingDueAt', now + Math.min(CLEARING_INTERVAL_MS, limits.guestDays * DAY_MS));
  }
}

function enforceSignInDeadline(batch: Batch): void {
  const { sessions, limits } = batch.host;
  for (const session of sessions) {
    if (session.player || session.isWaiting || batch.now < session.signInBy) continue;
    showOut(batch, session, 'limit', `The limit of ${limits.signInSeconds} seconds for signing in has passed.`);
  }
}

function noticeAbsences(batch: Batch): void {
  const { players, limits } = batch.host;
  let departures = 0;
  for (const player of players.values()) {
    const { session, presence, activeAt } = player;
    if (session.closedAt !== undefined) {
      if (presence && batch.now - session.closedAt < limits.graceSeconds * 1000) continue;
      letGo(batch, player);
    } else {
      if (!presence || session.isWaiting || batch.now - activeAt < limits.idleSeconds * 1000) continue;
      getUp(batch, player);
      const news = notice('You have dozed off, and others may take what you carry. Type anything to wake.');
      batch.send(session, { ...news, prompt: session.prompt });
    }
    if (++departures === MOST_DEPARTURES) return;
  }
}
