// Binds a session to an account, once it has proved who it is.

import type { AccountSummary } from '../../protocol/messages.ts';
import type { Account } from '../../store/accounts.ts';
import { counted } from '../../world/text.ts';
import { playerId } from '../../world/world.ts';
import { preferencesSchema } from '../contract/preferences.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import { endAbsence } from '../games/absence.ts';
import { closeWithNotice, recordVisit } from '../games/departure.ts';
import { repeatInvitations } from '../games/invitations.ts';
import { type Greeting, returnToGame } from '../games/presence.ts';
import { Bucket } from '../security/bucket.ts';
import { newToken, seal, sha256 } from '../security/secrets.ts';
import { doorSummary } from './door.ts';

/** There is only ever one of each player: a new connection takes the old one's place, presence and all. */
export function bind(exchange: Exchange, account: Account, returnCode: string | undefined): Player {
  const { batch, context, session } = exchange;
  const { players, store, limits, log } = context;
  const earlier = players.get(account.id);
  const player: Player = earlier ?? {
    entity: playerId(account.id),
    chatRate: new Bucket(limits.chatBurst, limits.chatPerSecond),
    account,
    preferences: preferencesSchema.parse(JSON.parse(account.preferences)),
    ignoring: store.accounts.ignoredBy(account.id).map(({ id }) => id),
    returnCode,
    session,
    presence: undefined,
    activeAt: batch.uptimeMs,
    recordedAt: batch.now,
    tally: { commands: 0, hints: 0, hintedAt: [], unwonGame: undefined },
  };
  if (account.address !== session.peer.address) store.accounts.setAddress(account.id, session.peer.address);
  recordVisit(batch, player);
  if (earlier) {
    closeWithNotice(
      batch,
      earlier.session,
      'replaced',
      'You have signed in somewhere else, so this connection is closed.',
    );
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
    account: summaryOf(player),
    preferences: player.preferences,
    server: doorSummary(context),
    motd: store.settings.get('motd'),
  });
  const alert = store.accounts.takeNotices(account.id).join('\n');
  if (alert) {
    exchange.attach({ alert });
    exchange.say(`${alert}\n`);
  }
  batch.afterCommit(() => log.info({ player: account.name, address: session.peer.address }, 'Signed in'));
  return player;
}

/** Puts a player back where they were, and passes on what has been waiting for them. */
export function comeBack(exchange: Exchange, player: Player, greeting: Greeting): void {
  returnToGame(exchange, player, greeting);
  endAbsence(exchange, player);
  repeatInvitations(exchange, player);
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

export function summaryOf({ account, returnCode }: Player): AccountSummary {
  return { name: account.name, guest: account.isGuest === 1, admin: account.isAdmin ? true : undefined, returnCode };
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
