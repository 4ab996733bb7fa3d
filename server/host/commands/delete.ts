import type { ServerCommand } from '../command.ts';
import { deleteAccount } from '../departure.ts';
import { askForPassword } from '../sign-in/passwords.ts';

export const deleteOwnAccount: ServerCommand = {
  usage: 'delete account',
  help: 'Delete your account, your saves and your place in every game.',
  group: 'Account',
  run(exchange, { account, returnCode }, what) {
    if (what.toLowerCase() !== 'account') {
      return exchange.refuse(
        'Type delete account, or unsave NAME to delete a save, or abandon CODE to give up a game.',
      );
    }
    exchange.say(`This deletes ${account.name} for good. Press Enter to keep it.`);
    if (returnCode) exchange.say(`Your return code is ${returnCode}.`);
    askForPassword(exchange, account, (later) => {
      deleteAccount(later.batch, account);
      later.say('Your account is deleted. Goodbye!');
      later.batch.close(later.session, 'quit');
    });
  },
};
