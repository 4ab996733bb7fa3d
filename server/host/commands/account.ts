// The commands about a player's own account.

import { belongingsOf, deleteAccount } from '../accounts/deletion.ts';
import { askForPassword, newPasswordQuestion, withNewHash } from '../accounts/passwords.ts';
import { registerGuest } from '../accounts/standing.ts';
import { issueToken, summaryOf } from '../accounts/welcome.ts';
import type { Exchange } from '../core/exchange.ts';
import { type Player, reloadAccount } from '../core/player.ts';
import type { ServerCommand } from './command.ts';

export const register: ServerCommand = {
  usage: 'register [PASSWORD]',
  help: 'Turn a guest into an account, keeping everything.',
  group: 'Account',
  run(exchange, player, password) {
    if (!player.account.isGuest) exchange.refuse('You already have an account. Type password to change its password.');
    else if (password) registerWith(exchange, player, password);
    else exchange.ask(newPasswordQuestion(undefined, (later, chosen) => registerWith(later, player, chosen)));
  },
};

function registerWith(exchange: Exchange, player: Player, password: string): void {
  withNewHash(exchange, password, (later, hash) => {
    registerGuest(later.batch, player.account.id, hash);
    later.attach({ account: summaryOf(later.context, player) });
    later.say(`You are registered, ${player.account.name}. Sign in with that password from now on.`);
  });
}

export const password: ServerCommand = {
  usage: 'password',
  help: 'Change your password. Other devices will have to sign in again.',
  group: 'Account',
  run(exchange, player) {
    if (player.account.isGuest) return exchange.refuse('You are a guest. Type register to choose a password.');
    askForPassword(exchange, player.account, (verified) =>
      verified.ask(newPasswordQuestion(undefined, (later, chosen) => change(later, player, chosen))),
    );
  },
};

function change(exchange: Exchange, player: Player, chosen: string): void {
  withNewHash(exchange, chosen, (later, hash) => {
    const { store } = later.context;
    store.accounts.setPassword(player.account.id, hash);
    store.tokens.revokeAll(player.account.id);
    reloadAccount(later.batch, player);
    issueToken(later, player);
    later.say('Your password is changed.');
  });
}

export const deleteOwnAccount: ServerCommand = {
  usage: 'delete account',
  help: 'Delete your account, with your saves, your drafts, your published worlds and your place in every game.',
  group: 'Account',
  run(exchange, { account, returnCode }, what) {
    if (what.toLowerCase() !== 'account') {
      return exchange.refuse(
        'Type delete account, or unsave NAME to delete a save, or abandon CODE to give up a game.',
      );
    }
    const belongings = belongingsOf(exchange.context, account);
    exchange.attach({ belongings });
    exchange.say(`This deletes ${account.name} for good${belongings.length > 0 ? ', and with it:' : '.'}`);
    for (const each of belongings) exchange.say(`  ${each}`);
    exchange.say('Press Enter to keep it.');
    if (returnCode) exchange.say(`Your return code is ${returnCode}.`);
    askForPassword(exchange, account, (later) => {
      deleteAccount(later.batch, account);
      later.attach({ deleted: true });
      later.say('Your account is deleted. Goodbye!');
      later.batch.close(later.session, 'quit');
    });
  },
};
