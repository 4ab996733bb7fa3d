// The three ways in by name: an old account, a new one, and a guest.

import { randomInt } from 'node:crypto';
import type { Account } from '../../store/accounts.ts';
import type { Batch } from '../core/batch.ts';
import { type Context, DAY_MS } from '../core/context.ts';
import type { Exchange } from '../core/exchange.ts';
import { returnAdvice } from '../games/departure.ts';
import { asIssued, hashReturnCode, newReturnCode } from '../security/secrets.ts';
import { isPrivate, refuseIfBarred, whyNoNewcomer, withPassphrase } from './door.ts';
import { whyNotAName, whyNotANewName } from './names.ts';
import { newPasswordQuestion, whyNotAPassword, withNewHash, withVerified } from './passwords.ts';
import { bind, comeBack, issueToken, sayWhatIsNew } from './welcome.ts';

export function connect(exchange: Exchange, name: string, password: string): void {
  const { context } = exchange;
  const account = context.store.accounts.byName(name);
  if (!account && !isPrivate(context)) return exchange.refuse(`There is no account called ${name}.`);
  if (account && isResetCode(context, account, password)) return chooseNewPassword(exchange, account, password);
  withVerified(exchange, name, password, (later, current) => {
    if (refuseIfBarred(later, current)) return;
    welcome(later, current, 'Welcome back', current.isGuest ? asIssued(password) : undefined);
  });
}

/** It is far too long to guess, so it need not wait as a password does. */
function isResetCode({ store, clock }: Context, { id }: Account, typed: string): boolean {
  return store.accounts.resetCode(id, clock.earliestNow() - DAY_MS) === hashReturnCode(typed);
}

/** The code is spent only when the password is set, so a line that drops on the way loses nothing. */
function chooseNewPassword(exchange: Exchange, { id }: Account, code: string): void {
  const { context, session } = exchange;
  const finish = (later: Exchange, hash: string): void => {
    const account = context.store.accounts.byId(id);
    if (!account || !isResetCode(context, account, code)) return later.refuse('That code is no longer good.');
    if (refuseIfBarred(later, account)) return;
    context.store.accounts.setPassword(id, hash);
    context.store.tokens.revokeAll(id);
    welcome(later, { ...account, passwordHash: hash, isGuest: 0 }, 'Your password is set. Welcome back', undefined);
  };
  exchange.say('That code lets you choose a new password.');
  exchange.ask(newPasswordQuestion(session.question, (later, password) => withNewHash(later, password, finish)));
}

export function create(exchange: Exchange, name: string, password: string): void {
  const objection = whyNoNewcomer(exchange, false) ?? whyNotAName(name) ?? whyNotAPassword(password);
  if (objection) exchange.refuse(objection);
  else withPassphrase(exchange, (later) => createAdmitted(later, name, password));
}

/** For one who has given the passphrase, if there is one. */
export function createAdmitted(exchange: Exchange, name: string, password: string): void {
  const objection = whyNotWelcome(exchange, name, false);
  if (objection) return exchange.refuse(objection);
  withNewHash(exchange, password, (later, hash) => {
    const account = open(later, name, hash, false);
    if (account) welcome(later, account, 'Welcome', undefined);
  });
}

export function admitGuest(exchange: Exchange, chosenName: string): void {
  const name = chosenName || unusedGuestName(exchange.context);
  const objection = whyNoNewcomer(exchange, true) ?? whyNotAName(name);
  if (objection) return exchange.refuse(objection);
  withPassphrase(exchange, (later) => {
    const returnCode = newReturnCode();
    const account = open(later, name, hashReturnCode(returnCode), true);
    if (account) welcome(later, account, 'Welcome', returnCode);
  });
}

function whyNotWelcome(exchange: Exchange, name: string, isGuest: boolean): string | undefined {
  return whyNoNewcomer(exchange, isGuest) ?? whyNotANewName(exchange.context, name);
}

function open(exchange: Exchange, name: string, passwordHash: string, isGuest: boolean): Account | undefined {
  const { context, batch, session } = exchange;
  const objection = whyNotWelcome(exchange, name, isGuest);
  if (objection) exchange.refuse(objection);
  else if (context.rateLimiter.admitsNewAccount(session.peer.address, batch.uptimeMs)) {
    batch.onUndo(() => context.rateLimiter.refundNewAccount(session.peer.address));
    return inheritName(batch, context.store.accounts.create(name, passwordHash, isGuest, batch.now));
  } else
    exchange.refuse(
      `Your address has reached the limit of ${context.limits.accountsPerHour} new accounts and guests an hour.`,
    );
  return undefined;
}

/** A mute, and being ignored, hold for the name, or deleting an account would be a way round them. */
function inheritName(batch: Batch, account: Account): Account {
  const { store, players, absentees } = batch.context;
  for (const id of store.formerNames.inherit(account)) {
    const [player, absentee] = [players.get(id), absentees.get(id)];
    if (player) batch.set(player, 'ignoring', [...player.ignoring, account.id]);
    if (absentee) batch.setEntry(absentees, id, { ...absentee, ignoring: [...absentee.ignoring, account.id] });
  }
  return store.accounts.byId(account.id) ?? account;
}

function welcome(exchange: Exchange, account: Account, greeting: string, returnCode: string | undefined): void {
  const arrival = bind(exchange, account, returnCode);
  const { player } = arrival;
  issueToken(exchange, player);
  exchange.say(`${greeting}, ${account.name}.`);
  if (returnCode) exchange.say(`${returnAdvice(player)}\nOr type register to choose a password.`);
  exchange.say('');
  sayWhatIsNew(exchange, player);
  comeBack(exchange, arrival, 'fully');
}

function unusedGuestName({ store }: Context): string {
  for (let range = 1000; ; range *= 2) {
    const name = `Guest${randomInt(range)}`;
    if (!store.accounts.byName(name)) return name;
  }
}
