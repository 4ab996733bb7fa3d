// The operations on one account.
import type { Account, Standing } from '../../store/accounts.ts';
import { followAccount } from '../accounts/standing.ts';
import type { Batch } from '../core/batch.ts';
import { disconnect } from '../games/departure.ts';
import { hashReturnCode, newReturnCode } from '../security/secrets.ts';
import { done, type Operation, type Result, refused } from './operation.ts';

interface AccountOperation extends Pick<Operation, 'name' | 'help' | 'who' | 'isOnCommandLine'> {
  readonly act: (batch: Batch, account: Account) => Result;
}

/** What any admin may do cannot be done to an admin. A player who is signed in feels the change at once. */
function onAccount({ act, ...about }: AccountOperation): Operation<'name'> {
  return {
    ...about,
    parameters: ['name'],
    run(batch, _, { name }) {
      const account = batch.context.store.accounts.byName(name);
      if (!account) return refused(`There is no account called ${name}.`);
      if (account.isAdmin && about.who === 'admin') return refused(`${account.name} is an admin.`);
      const result = act(batch, account);
      followAccount(batch, account.id);
      return { ...result, subject: account.name };
    },
  };
}

/** `outcome` finishes the sentence "Bo is ...". */
function setting(standing: Standing, value: boolean, outcome: string): AccountOperation['act'] {
  return ({ context }, { id, name }) => {
    context.store.accounts.setStanding(id, standing, value);
    return done(`${name} is ${outcome}.`);
  };
}

export const mute = onAccount({
  name: 'mute',
  help: 'Stop a player from talking.',
  who: 'admin',
  isOnCommandLine: true,
  act: setting('is_muted', true, 'now muted'),
});

export const unmute = onAccount({
  name: 'unmute',
  help: 'Let a muted player talk again.',
  who: 'admin',
  isOnCommandLine: true,
  act: setting('is_muted', false, 'no longer muted'),
});

export const ban = onAccount({
  name: 'ban',
  help: 'Disconnect a player, and stop their account from signing in.',
  who: 'admin',
  isOnCommandLine: true,
  act: setting('is_banned', true, 'now banned'),
});

export const unban = onAccount({
  name: 'unban',
  help: 'Let a banned account sign in again.',
  who: 'admin',
  isOnCommandLine: true,
  act: setting('is_banned', false, 'no longer banned'),
});

export const kickFromServer = onAccount({
  name: 'kick',
  help: 'Disconnect a player, who may come back.',
  who: 'admin',
  act(batch, { id, name }) {
    if (!batch.context.players.has(id)) return refused(`${name} is not signed in.`);
    disconnect(batch, id, 'An admin has disconnected you.');
    return done(`${name} has been disconnected.`);
  },
});

export const grant = onAccount({
  name: 'grant',
  help: 'Make an account an admin.',
  who: 'host',
  isOnCommandLine: true,
  act(batch, account) {
    if (account.isGuest) return refused(`${account.name} is a guest. They must type register first.`);
    return setting('is_admin', true, 'now an admin')(batch, account);
  },
});

export const revoke = onAccount({
  name: 'revoke',
  help: 'Make an admin an ordinary player again.',
  who: 'host',
  isOnCommandLine: true,
  act: setting('is_admin', false, 'not an admin now'),
});

export const resetPassword = onAccount({
  name: 'reset-password',
  help: 'Give an account a new random password, and print it.',
  who: 'host',
  isOnCommandLine: true,
  act({ context: { store } }, { id, name }) {
    // It is made here, as one on a command line would stay in the shell's history. It is as strong as a return code.
    const password = newReturnCode().toLowerCase();
    store.accounts.setPassword(id, hashReturnCode(password));
    store.tokens.revokeAll(id);
    return done(`The password for ${name} is now: ${password}`);
  },
});
