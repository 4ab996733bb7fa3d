import type { ServerCommand } from '../command.ts';
import type { Exchange } from '../exchange.ts';
import { type Player, reloadAccount } from '../player.ts';
import { askForPassword, newPasswordQuestion, withNewHash } from '../sign-in/passwords.ts';
import { issueToken } from '../sign-in/welcome.ts';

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
    const { store } = later.host;
    store.accounts.setPassword(player.account.id, hash);
    store.tokens.revokeAll(player.account.id);
    reloadAccount(later.batch, player);
    issueToken(later, player);
    later.say('Your password is changed.');
  });
}
