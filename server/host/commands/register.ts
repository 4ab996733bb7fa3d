import type { ServerCommand } from '../command.ts';
import type { Exchange } from '../exchange.ts';
import { type Player, reloadAccount } from '../player.ts';
import { newPasswordQuestion, withNewHash } from '../sign-in/passwords.ts';
import { summaryOf } from '../sign-in/welcome.ts';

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
    later.host.store.accounts.setPassword(player.account.id, hash);
    reloadAccount(later.batch, player);
    later.batch.set(player, 'returnCode', undefined);
    later.attach({ account: summaryOf(player) });
    later.say(`You are registered, ${player.account.name}. Sign in with that password from now on.`);
  });
}
