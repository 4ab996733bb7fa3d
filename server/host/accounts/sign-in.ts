// The three ways in by name: an old account, a new one, and a guest.
import { randomInt } from 'node:crypto';
import type { Account } from '../../store/accounts.ts';
import type { Context } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { returnAdvice } from '../games/departure.ts';
import { returnToGame } from '../games/presence.ts';
import { hashReturnCode, newReturnCode } from '../security/secrets.ts';
import { whyNotANewName } from './names.ts';
import { withNewHash, withVerified } from './passwords.ts';
import { BANNED, bind, issueToken } from './welcome.ts';

export function connect(exchange: Exchange, account: Account, password: string): void {
  withVerified(exchange, account, password, (later, current) => {
    if (current.isBanned) later.refuse(BANNED);
    else welcome(later, current, 'Welcome back', current.isGuest ? password.toUpperCase() : undefined);
  });
}

export function create(exchange: Exchange, name: string, password: string): void {
  const objection = whyNotANewName(exchange.context, name);
  if (objection) return exchange.refuse(objection);
  withNewHash(exchange, password, (later, hash) => {
    const account = open(later, name, hash, false);
    if (account) welcome(later, account, 'Welcome', undefined);
  });
}

export function admitGuest(exchange: Exchange, name: string): void {
  const returnCode = newReturnCode();
  const account = open(exchange, name || unusedGuestName(exchange.context), hashReturnCode(returnCode), true);
  if (account) welcome(exchange, account, 'Welcome', returnCode);
}

function open(exchange: Exchange, name: string, passwordHash: string, isGuest: boolean): Account | undefined {
  const { context, batch, session } = exchange;
  const objection = whyNotANewName(context, name);
  if (objection) exchange.refuse(objection);
  else if (context.guard.admitsNewAccount(session.peer.address, batch.uptimeMs)) {
    batch.onUndo(() => context.guard.refundNewAccount(session.peer.address));
    return context.store.accounts.create(name, passwordHash, isGuest, batch.now);
  } else
    exchange.refuse(
      `Your address has reached the limit of ${context.limits.accountsPerHour} new accounts and guests an hour.`,
    );
  return undefined;
}

function welcome(exchange: Exchange, account: Account, greeting: string, returnCode: string | undefined): void {
  const player = bind(exchange, account, returnCode);
  issueToken(exchange, player);
  exchange.say(`${greeting}, ${account.name}.`);
  if (returnCode)
    exchange.say(`${returnAdvice(player)}\nOr type register to choose a password, and keep everything for good.`);
  exchange.say('');
  returnToGame(exchange, player, 'fully');
}

function unusedGuestName({ store }: Context): string {
  for (let range = 1000; ; range *= 2) {
    const name = `Guest${randomInt(range)}`;
    if (!store.accounts.byName(name)) return name;
  }
}
