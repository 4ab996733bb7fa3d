// The operations on one account.
import type { Account } from '../../store/accounts.ts';
import { followAccount, tellOfMute } from '../accounts/standing.ts';
import type { Batch } from '../core/batch.ts';
import { disconnect } from '../games/departure.ts';
import { hashReturnCode, newReturnCode } from '../security/secrets.ts';
import { readTerms, TIME_AND_REASON, wordTerms } from '../security/terms.ts';
import { type Actor, type Arguments, done, type Operation, type Result, refused } from './operation.ts';

interface AccountOperation<Parameter extends string> extends Omit<Operation<'name' | Parameter>, 'run'> {
  /** Set where one admin must not be able to do it to another. */
  readonly sparesAdmins?: true;
  act(batch: Batch, account: Account, actor: Actor, args: Arguments<Parameter>): Result;
}

/** A player who is signed in feels the change at once. */
function onAccount<Parameter extends string = never>({
  act,
  sparesAdmins,
  ...about
}: AccountOperation<Parameter>): Operation<'name' | Parameter> {
  return {
    ...about,
    run(batch, actor, args) {
      const account = batch.context.store.accounts.byName(args.name);
      if (!account) return refused(`There is no account called ${args.name}.`);
      if (account.isAdmin && sparesAdmins) return refused(`${account.name} is an admin.`);
      const result = act(batch, account, actor, args);
      followAccount(batch, account.id);
      return { ...result, logged: { name: account.name } };
    },
  };
}

const PAST = { mute: 'muted', ban: 'banned' } as const;

function imposing(kind: 'mute' | 'ban', help: string): Operation<'name' | 'time' | 'reason'> {
  return onAccount<'time' | 'reason'>({
    name: kind,
    parameters: ['name', 'time', 'reason'],
    optional: TIME_AND_REASON,
    help: `${help} They are told the reason, and the time, which is as in 10m, 2h or 7d.`,
    who: 'admin',
    isOnCommandLine: true,
    sparesAdmins: true,
    act(batch, { id, name, isMuted, isGuest }, actor, args) {
      const { store, players } = batch.context;
      const terms = readTerms(args, batch.now);
      if (typeof terms === 'string') return refused(terms);
      store.restrictions.impose({ kind, account: id }, terms, actor.name);
      const player = players.get(id);
      if (player && isMuted && kind === 'mute') tellOfMute(batch, player);
      const advice =
        isGuest && kind === 'ban' ? '\nIf they come back under another name, close the door or ban their address.' : '';
      return done(`${name} is now ${PAST[kind]}.${wordTerms(terms, batch.now)}${advice}`);
    },
  });
}

function lifting(kind: 'mute' | 'ban', help: string): Operation<'name'> {
  return onAccount({
    name: `un${kind}`,
    parameters: ['name'],
    help,
    who: 'admin',
    isOnCommandLine: true,
    act({ context }, { id, name }) {
      if (!context.store.restrictions.on({ kind, account: id })) return refused(`${name} is not ${PAST[kind]}.`);
      context.store.restrictions.lift({ kind, account: id });
      return done(`${name} is no longer ${PAST[kind]}.`);
    },
  });
}

export const mute = imposing('mute', 'Stop a player from talking.');
export const unmute = lifting('mute', 'Let a muted player talk again.');
export const ban = imposing('ban', 'Disconnect a player, and stop their account from signing in.');
export const unban = lifting('ban', 'Let a banned account sign in again.');

export const kickFromServer = onAccount({
  name: 'kick',
  parameters: ['name'],
  help: 'Disconnect a player, who may come back.',
  who: 'admin',
  sparesAdmins: true,
  act(batch, { id, name }) {
    if (!batch.context.players.has(id)) return refused(`${name} is not signed in.`);
    disconnect(batch, id, 'An admin has disconnected you.');
    return done(`${name} has been disconnected.`);
  },
});

export const resetCode = onAccount({
  name: 'reset-code',
  parameters: ['name'],
  help: 'Make a one-time code, with which a player who has lost their password can choose another.',
  who: 'admin',
  isOnCommandLine: true,
  sparesAdmins: true,
  act({ context: { store }, now }, { id, name }) {
    const code = newReturnCode();
    store.accounts.setResetCode(id, hashReturnCode(code), now);
    return done(`Within a day, ${name} can sign in with this code, once, and choose a new password:\n${code}`);
  },
});

export const grant = onAccount({
  name: 'grant',
  parameters: ['name'],
  help: 'Make an account an admin.',
  who: 'host',
  isOnCommandLine: true,
  act({ context: { store } }, { id, name, isGuest }) {
    if (isGuest) return refused(`${name} is a guest. They must type register first.`);
    store.accounts.setAdmin(id, true);
    // Whoever made a code for this account must not be able to become an admin with it.
    store.accounts.dropResetCode(id);
    return done(`${name} is now an admin.`);
  },
});

export const revoke = onAccount({
  name: 'revoke',
  parameters: ['name'],
  help: 'Make an admin an ordinary player again.',
  who: 'host',
  isOnCommandLine: true,
  act({ context }, { id, name }) {
    context.store.accounts.setAdmin(id, false);
    return done(`${name} is not an admin now.`);
  },
});

export const resetPassword = onAccount({
  name: 'reset-password',
  parameters: ['name'],
  help: 'Give an account a new random password, and print it.',
  who: 'host',
  isOnCommandLine: true,
  act({ context: { store } }, { id, name }) {
    // The code is random, like a return code. One that an admin chose would stay in their shell's history.
    const password = newReturnCode().toLowerCase();
    store.accounts.setPassword(id, hashReturnCode(password));
    store.tokens.revokeAll(id);
    return done(`The password for ${name} is now: ${password}`);
  },
});
