// The typed commands that call operations.

import type { Exchange } from '../core/exchange.ts';
import { offerRecovery } from '../games/discarding.ts';
import { kickFromServer } from '../operations/accounts.ts';
import { putOut, restart as restartGame } from '../operations/games.ts';
import {
  isOptional,
  type Operation,
  operate,
  type Result,
  readArguments,
  whyForbidden,
  wordResult,
} from '../operations/operation.ts';
import { inGame, type ServerCommand } from './command.ts';

function reply(exchange: Exchange, { ok, text, kind, discard }: Result): void {
  exchange.ok &&= ok;
  exchange.kind = kind ?? exchange.kind;
  exchange.say(text);
  if (discard && exchange.session.player) offerRecovery(exchange, exchange.session.player, discard);
}

export function adminCommand(operation: Operation): ServerCommand {
  const { name, parameters, help } = operation;
  const words = parameters.map((parameter) => (isOptional(operation, parameter) ? `[${parameter}]` : parameter));
  return {
    usage: `${name} ${words.join(' ').toUpperCase()}`.trim(),
    help,
    group: 'Admin',
    whyForbidden: (context, { account }) => whyForbidden(context, account, operation),
    run(exchange, { account }, argument) {
      const args = readArguments(operation, argument);
      const result = operate(exchange.batch, account, operation, args);
      reply(exchange, { ...result, text: wordResult(operation, args, result) });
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
