import { inGame, type ServerCommand } from '../command.ts';

export const invite: ServerCommand = {
  usage: 'invite',
  help: "Show this game's code, and a link to it.",
  group: 'Games',
  run: inGame((exchange, _, { running: { code } }) => {
    const { web, telnet } = exchange.host.addresses();
    const link = `${web}/?join=${code}`;
    exchange.attach({ invite: { code, link } });
    exchange.say(`This game's code is ${code}. A friend can open this link:\n  ${link}`);
    exchange.say(`or connect with "${telnet}" and type: join ${code}`);
  }),
};
