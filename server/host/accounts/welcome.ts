// Binds a session to an account, once it has proved who it is.

import { flattened } from '../../protocol/blocks.ts';
import type { AccountSummary, News } from '../../protocol/messages.ts';
import type { Account } from '../../store/accounts.ts';
import { counted } from '../../world/text.ts';
import { playerId } from '../../world/world.ts';
import { preferencesSchema } from '../contract/preferences.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Greeting } from '../core/game-kind.ts';
import { Inbox } from '../core/inbox.ts';
import { news, notice } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import { isSilent, missedEvents } from '../games/delivery.ts';
import { recordVisit } from '../games/departure.ts';
import { repeatInvitations } from '../games/invitations.ts';
import { returnToGame } from '../games/presence.ts';
import { newToken, seal, sha256 } from '../security/secrets.ts';
import { TokenBucket } from '../security/token-bucket.ts';
import { doorSummary } from './door.ts';

export interface Arrival {
  readonly player: Player;
  /** The events that will follow the reply, because the player did not get them. */
  readonly missed: readonly News[];
}

/** There is only ever one of each player: a new connection takes the old one's place, presence and all. */
export function bind(
  exchange: Exchange,
  account: Account,
  returnCode: string | undefined,
  lastEvent?: number,
): Arrival {
  const { batch, context, session } = exchange;
  const { players, absentees, eventIds, store, limits, log } = context;
  const earlier = players.get(account.id);
  const absentee = absentees.get(account.id);
  const wasSilent = earlier ? isSilent(earlier.session, batch.uptimeMs) : absentee?.wasSilent === true;
  const player: Player = earlier ?? {
    entity: playerId(account.id),
    chatRate: new TokenBucket(limits.chatBurst, limits.chatPerSecond),
    account,
    preferences: preferencesSchema.parse(JSON.parse(account.preferences)),
    ignoring: store.accounts.ignoredBy(account.id).map(({ id }) => id),
    returnCode,
    session,
    inbox: absentee?.inbox ?? new Inbox(),
    presence: undefined,
    isStuck: false,
    isLineDown: false,
    activeAt: batch.uptimeMs,
    recordedAt: batch.now,
    tally: { commands: 0, hints: 0, hintedAt: [], playedAt: batch.now, bestScore: 0 },
  };
  eventIds.reserve(batch);
  batch.setEntry(absentees, account.id, undefined);
  const missed = missedEvents(exchange, player, wasSilent, lastEvent);
  if (account.address !== session.peer.address) store.accounts.setAddress(account.id, session.peer.address);
  recordVisit(batch, player);
  if (earlier) {
    // It is numbered here, so that it stays out of the inbox, which now belongs to the new connection.
    const farewell = notice('You have signed in somewhere else, so this connection is closed.');
    batch.send(earlier.session, eventIds.number({ ...farewell, prompt: '' }));
    batch.close(earlier.session, 'replaced');
    batch.set(earlier.session, 'player', undefined);
    batch.set(player, 'session', session);
    batch.set(player, 'account', account);
    batch.set(player, 'returnCode', returnCode);
    player.activeAt = batch.uptimeMs;
  }
  batch.setEntry(players, account.id, player);
  batch.set(session, 'player', player);
  exchange.ask(undefined);
  exchange.attach({
    account: summaryOf(context, player),
    preferences: player.preferences,
    server: doorSummary(context),
    motd: store.settings.get('motd'),
  });
  batch.afterCommit(() => log.info({ player: account.name, address: session.peer.address }, 'Signed in'));
  return { player, missed };
}

/** Puts a player back where they were, and passes on what has been waiting for them. */
export function comeBack(exchange: Exchange, { player, missed }: Arrival, greeting: Greeting): void {
  returnToGame(exchange, player, greeting);
  // A follower's missed steps show rooms, and the last that they read must be where they are.
  const lastStep = missed.findLast(({ kind }) => kind === 'story');
  const room = lastStep && player.presence?.interpreter?.room();
  if (room && !(lastStep === missed.at(-1) && lastStep.text.endsWith(flattened(room))))
    exchange.sendAfterwards(news(room, 'story'));
  repeatInvitations(exchange, player, missed);
}

/** For one who arrives, as against one whose line only dropped. */
export function sayWhatIsNew(exchange: Exchange, { account }: Player): void {
  const { settings, reports } = exchange.context.store;
  const motd = settings.get('motd');
  if (motd) exchange.say(`${motd}\n`);
  const open = account.isAdmin ? reports.countOpen() : 0;
  if (open > 0)
    exchange.say(
      `There ${open === 1 ? 'is' : 'are'} ${counted(open, 'open report')}. To read ${open === 1 ? 'it' : 'them'}, type reports.\n`,
    );
}

export function summaryOf(
  { store }: Context,
  { account, returnCode }: Pick<Player, 'account' | 'returnCode'>,
): AccountSummary {
  return {
    id: `${store.settings.get('database')}-${account.id}`,
    name: account.name,
    guest: account.isGuest === 1,
    admin: account.isAdmin ? true : undefined,
    returnCode,
  };
}

/** A telnet client could not use one, and would only push the account's other tokens out. */
export function issueToken(exchange: Exchange, { account, returnCode }: Player): void {
  const { batch, context, session } = exchange;
  if (!session.peer.resumable) return;
  const token = session.nextToken ?? newToken();
  const sealedCode = returnCode ? seal(returnCode, token) : null;
  batch.set(
    session,
    'token',
    context.store.tokens.create(sha256(token), account.id, sealedCode, batch.now, context.limits.maxTokens),
  );
  exchange.attach({ token });
}
