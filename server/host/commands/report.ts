import { counted, firstWord, squeeze } from '../../world/text.ts';
import { notice } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import { wordReport } from '../operations/reports.ts';
import type { ServerCommand } from './command.ts';

export const report: ServerCommand = {
  usage: 'report NAME TEXT',
  help: 'Tell the admins what a player has done.',
  group: 'Talk',
  run(exchange, player, argument) {
    const { batch, context } = exchange;
    const { store, players, limits } = context;
    const { account } = player;
    const [name, words] = firstWord(argument);
    const subject = store.accounts.byName(name);
    if (!subject) return exchange.refuse(`There is no player called "${name}". Type it as: ${report.usage}`);
    if (!words) return exchange.refuse(`Say what happened, as in: report ${subject.name} keeps shouting`);
    if (store.reports.countOpen(account.name) >= limits.maxOpenReports) {
      return exchange.refuse(`You have ${counted(limits.maxOpenReports, 'report')} waiting, which is the limit.`);
    }

    if (store.reports.countOpen() >= limits.maxReports)
      return exchange.refuse(
        `The admins have ${counted(limits.maxReports, 'report')} to deal with, which is the limit.`,
      );
    const made = {
      at: batch.now,
      reporter: account.name,
      subject: subject.name,
      text: squeeze(words),
      place: placeOf(player),
    };
    const message = notice(wordReport({ ...made, id: store.reports.add(made) }));
    // One who is muted or ignored can still be wronged, so theirs is kept, but it interrupts nobody.
    for (const id of account.isMuted ? [] : store.accounts.adminIds()) {
      const admin = players.get(id);
      if (admin && id !== subject.id && !admin.ignoring.includes(account.id)) batch.send(admin.session, message);
    }
    exchange.say(`Your report is with the admins. To stop hearing ${subject.name}, type: ignore ${subject.name}`);
  },
};

function placeOf({ presence, entity }: Player): string {
  if (!presence) return 'the lobby';
  const { running } = presence;
  return `${running.kind.progress(running, entity).roomName} (${running.pin.title})`;
}
