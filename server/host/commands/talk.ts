// The commands for talking, and for not listening.

import type { Account } from '../../store/accounts.ts';
import { counted, firstWord, listOf } from '../../world/text.ts';
import { playerId } from '../../world/world.ts';
import type { Exchange } from '../core/exchange.ts';
import type { Player } from '../core/player.ts';
import type { Utterance } from '../games/chat.ts';
import { listenersIn, saying, speak, withinEarshot } from '../games/chat.ts';
import type { Listener } from '../games/delivery.ts';
import { canBeReached, listenerOf } from '../games/delivery.ts';
import { setLeader } from '../games/leaders.ts';
import { inGame, type ServerCommand } from './command.ts';

export const say: ServerCommand = {
  usage: 'say TEXT',
  help: 'Speak to those in the room, or in the lobby.',
  group: 'Talk',
  run: (exchange, player, words) => speak(exchange, player, saying(exchange, player, words)),
};

export const emote: ServerCommand = {
  usage: 'emote TEXT',
  help: 'Act something out for the room: emote waves.',
  group: 'Talk',
  run(exchange, player, words) {
    const lead = `* ${player.account.name}`;
    speak(exchange, player, {
      channel: 'emote',
      listeners: withinEarshot(exchange, player),
      words,
      lead: [lead, lead],
    });
  },
};

export const shout: ServerCommand = {
  usage: 'shout TEXT',
  help: 'Speak to everyone in the game.',
  group: 'Talk',
  run: inGame((exchange, player, { running }, words) => {
    const lead = ['You shout,', `${player.account.name} shouts,`] as const;
    speak(exchange, player, { channel: 'shout', listeners: listenersIn(exchange.context, running), words, lead });
  }),
};

export const tell: ServerCommand = {
  usage: 'tell NAME TEXT',
  help: 'Speak to one player, wherever they are.',
  group: 'Talk',
  run: (exchange, player, argument) => tellOne(exchange, player, ...firstWord(argument)),
};

export const reply: ServerCommand = {
  usage: 'reply TEXT',
  help: 'Answer whoever last told or whispered you something.',
  group: 'Talk',
  run(exchange, player, words) {
    if (player.correspondent) tellOne(exchange, player, player.correspondent, words);
    else exchange.refuse('Nobody has written to you yet. Type tell NAME TEXT to begin.');
  },
};

function tellOne(exchange: Exchange, player: Player, typed: string, words: string): void {
  const { context } = exchange;
  const account = context.store.accounts.byName(typed.replace(/[,:]$/, ''));
  const listener = account && listenerOf(context, account.id);
  if (!account || !listener) return exchange.refuse(`Nobody called "${typed}" is connected. Type who to see who is.`);
  if (!words) return exchange.refuse(`Type it as: tell ${account.name} TEXT`);
  const lead = [`You tell ${account.name},`, `${player.account.name} tells you,`] as const;
  speakPrivately(exchange, player, account, listener, { channel: 'tell', words, lead });
}

export const whisper: ServerCommand = {
  usage: 'whisper NAME TEXT',
  help: 'Speak to one player in the room. The others hear nothing.',
  group: 'Talk',
  run(exchange, player, argument) {
    const { accounts } = exchange.context.store;
    const [typed, words] = firstWord(accounts.byName('to') ? argument : argument.replace(/^to\s+/i, ''));
    const account = accounts.byName(typed.replace(/[,:]$/, ''));
    const listener = withinEarshot(exchange, player).find(({ id }) => id === account?.id);
    if (!account || !listener || listener.player === player)
      return exchange.refuse(`No other player called "${typed}" is here. To reach one who is elsewhere, use tell.`);
    if (!words) return exchange.refuse(`Type it as: whisper ${account.name} TEXT`);
    const lead = [`You whisper to ${account.name},`, `${player.account.name} whispers to you,`] as const;
    speakPrivately(exchange, player, account, listener, { channel: 'whisper', words, lead });
  },
};

function speakPrivately(
  exchange: Exchange,
  speaker: Player,
  { id, name }: Account,
  listener: Listener,
  utterance: Omit<Utterance, 'listeners'>,
): void {
  const { store, limits } = exchange.context;
  const isAway = !canBeReached(listener);
  if (isAway && store.keptEvents.countChat(id) >= limits.maxKeptEvents)
    return exchange.refuse(`${name} has ${counted(limits.maxKeptEvents, 'message')} waiting, which is the limit.`);
  speak(exchange, speaker, { ...utterance, listeners: [listener] });
  if (exchange.ok && isAway) exchange.say(`${name} is not connected just now, and will read it on coming back.`);
}

const MOST_IGNORED = 100;

export const ignore: ServerCommand = {
  usage: 'ignore [NAME]',
  help: "Stop hearing a player's chat, doings and invitations, or list those whom you ignore.",
  group: 'Talk',
  run(exchange, player, name) {
    if (!name) {
      const names = exchange.context.store.accounts.ignoredBy(player.account.id).map((other) => other.name);
      exchange.say(`You are ignoring ${listOf(names) || 'nobody'}.`);
    } else if (player.ignoring.length < MOST_IGNORED) setIgnoring(exchange, player, name, true);
    else exchange.refuse(`You are ignoring ${MOST_IGNORED} players, which is the limit.`);
  },
};

export const unignore: ServerCommand = {
  usage: 'unignore NAME',
  help: 'Hear a player again.',
  group: 'Talk',
  run: (exchange, player, name) => setIgnoring(exchange, player, name, false),
};

function setIgnoring(exchange: Exchange, player: Player, name: string, ignoring: boolean): void {
  const { accounts } = exchange.context.store;
  const { id } = player.account;
  const other = accounts.byName(name);
  if (!other || other.id === id) return exchange.refuse(`There is no other player called "${name}".`);
  accounts.setIgnoring(id, other.id, ignoring);
  exchange.batch.set(
    player,
    'ignoring',
    accounts.ignoredBy(id).map((ignored) => ignored.id),
  );
  const running = player.presence?.running;
  if (ignoring && running?.leaders.get(playerId(other.id)) === player.entity)
    setLeader(exchange.batch, running, playerId(other.id), undefined);
  exchange.say(
    ignoring
      ? `You will not hear ${other.name} until you type unignore ${other.name}.`
      : `You will hear ${other.name} again.`,
  );
}
