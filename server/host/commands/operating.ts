// The typed commands that call operations.
import { firstWord } from '../../world/text.ts';
import type { Exchange } from '../core/exchange.ts';
import { kickFromServer } from '../operations/accounts.ts';
import { putOut, restart as restartGame } from '../operations/games.ts';
import { type Operation, operate, type Result, whyForbidden } from '../operations/operation.ts';
import { inGame, type ServerCommand } from './command.ts';

function reply(exchange: Exchange, { ok, text, kind }: Result): void {
  exchange.ok &&= ok;
  exchange.kind = kind ?? exchange.kind;
  exchange.say(text);
}

/** Each parameter takes a word of the line, and the last takes the rest. */
export function adminCommand(operation: Operation): ServerCommand {
  const { name, parameters, help } = operation;
  return {
    usage: [name, ...parameters.map((parameter) => parameter.toUpperCase())].join(' '),
    help,
    group: 'Admin',
    whyForbidden: (context, { account }) => whyForbidden(context, account, operation),
    run(exchange, { account }, argument) {
      const args: Record<string, string> = {};
      let rest = argument;
      for (const parameter of parameters) {
        [args[parameter], rest] = parameter === parameters.at(-1) ? [rest, ''] : firstWord(rest);
      }
      reply(exchange, operate(exchange.batch, account, operation, args));
    },
  };
}

export const restart: ServerCommand = {
  usage: 'restart',
  help: restartGame.help,
  group: 'Games',
  run: inGame((exchange, { account }, { running }) =>
    reply(exchange, operate(exchange.batch, account, restartGame, { game: running.code })),
  ),
};

export const kick: ServerCommand = {
  usage: 'kick NAME',
  help: `${putOut.help} An admin disconnects them.`,
  group: 'Games',
  run(exchange, { account, presence }, name) {
    const { batch, context } = exchange;
    const subject = context.store.accounts.byName(name);
    if (!subject) return exchange.refuse(`"kick" is for players, and none is called "${name}".`);
    const asOwner = operate(batch, account, putOut, { game: presence?.running.code ?? '', name });
    const isSettled = asOwner.ok || (subject.id === account.id && !asOwner.isForbidden);
    const asAdmin = isSettled ? undefined : operate(batch, account, kickFromServer, { name });
    reply(exchange, asAdmin && !asAdmin.isForbidden ? asAdmin : asOwner);
  },
};
