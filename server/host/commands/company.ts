// The commands for keeping together, and for knowing what the others have found.

import { nameOf } from '../../engine/naming.ts';
import { roomOf } from '../../engine/players.ts';
import { type Extent, partyOf } from '../../interpreter/party.ts';
import { JOURNAL_COMMAND, journalOf, journalText } from '../../narration/journal.ts';
import type { PartyMember } from '../../protocol/state.ts';
import { counted, fold } from '../../world/text.ts';
import { news } from '../core/messages.ts';
import type { Player } from '../core/player.ts';
import type { RunningGame } from '../core/running-game.ts';
import { isUnheard } from '../games/audience.ts';
import { MOST_IN_A_LINE } from '../games/following.ts';
import { lineAhead, lineBehind, setLeader } from '../games/leaders.ts';
import { inWorld, type ServerCommand } from './command.ts';

/** A journal counts against the connection's rate by its length. */
const CHARACTERS_IN_A_COMMAND = 4000;
const ONE_HERO = 'In a story the whole party shares one hero, so you are always together and nobody follows anybody.';

export const journal: ServerCommand = {
  ...JOURNAL_COMMAND,
  group: 'Together',
  run: inWorld(
    'A story keeps no journal. Type transcript to read all of it.',
    (exchange, player, { running }, search) => {
      const entries = journalOf(running.game, search, player.entity);
      exchange.attach({ journal: entries });
      exchange.write(journalText(entries, search));
      exchange.cost += Math.floor(exchange.text.length / CHARACTERS_IN_A_COMMAND);
    },
  ),
};

const WHEN_ASKED: Extent = { members: 40, rooms: 5000 };

export const where: ServerCommand = {
  usage: 'where [NAME]',
  help: 'See where the others in this game are, and the way towards them.',
  group: 'Together',
  run: inWorld(ONE_HERO, (exchange, { entity }, { running }, name) => {
    const { game } = running;
    const party =
      partyOf(game, entity, running, name ? { ...WHEN_ASKED, members: game.players.size } : WHEN_ASKED) ?? [];
    const [viewer] = party;
    const shown = name ? party.filter((member) => fold(member.name) === fold(name)) : party;
    if (name && shown.length === 0)
      return exchange.refuse(`Nobody else in this game is called "${name}". Type where to see who is in it.`);
    if (!viewer) return exchange.say('You have this game to yourself. Type invite to bring a friend.');
    for (const member of shown) exchange.say(whereabouts(member, viewer));
    if (party.length < game.players.size)
      exchange.say(`For the ${counted(game.players.size - party.length, 'other')}, type where NAME.`);
  }),
};

function whereabouts(
  { name, you, awake, lineDown, room, roomId, way, following }: PartyMember,
  viewer: PartyMember,
): string {
  const leader = following ? `, following ${following === viewer.name ? 'you' : following}` : '';
  if (you) return `You are in ${room}${leader}.`;
  const place =
    roomId === viewer.roomId ? `here in ${room}` : room === undefined ? 'somewhere unexplored' : `in ${room}`;
  return `${name} is ${awake ? 'awake' : 'asleep'}${lineDown ? ' but not connected' : ''}, ${place}${way ? ` (go ${way})` : ''}${leader}.`;
}

export const follow: ServerCommand = {
  usage: 'follow NAME',
  help: 'Go along with a player who is here, until you move by yourself.',
  group: 'Together',
  run: inWorld(ONE_HERO, (exchange, player, { running }, typed) => {
    const { game, leaders } = running;
    const { entity } = player;
    const leader = awakeCalled(running, typed);
    if (leader === player) return exchange.refuse('You cannot follow yourself. To stop following, type unfollow.');
    if (!leader) return exchange.refuse(`No player called "${typed}" is awake in this game. Type where to see who is.`);
    const { name } = leader.account;
    if (leaders.get(entity) === leader.entity) return exchange.say(`You are following ${name} already.`);
    if (roomOf(game, leader.entity) !== roomOf(game, entity))
      return exchange.refuse(`${name} is not here. Type where to find the way.`);
    if (leader.ignoring.includes(player.account.id)) return exchange.refuse(`${name} does not want to be followed.`);
    if (lengthJoined(running, player, leader) > MOST_IN_A_LINE)
      return exchange.refuse(`That would make a line of more than ${MOST_IN_A_LINE} followers, which is the limit.`);

    setLeader(exchange.batch, running, entity, leader.entity);
    exchange.say(`You will follow ${name}, until you move by yourself or type unfollow.`);
    const own = player.account.name;
    if (!isUnheard(player, leader))
      exchange.batch.send(leader.session, news(`${own} is following you. To end that, type unfollow ${own}.\n`));
  }),
};

/** How many followers the longest line would have, with this one and all who are behind them. */
function lengthJoined(running: RunningGame, follower: Player, leader: Player): number {
  const head = lineAhead(running, leader.entity).at(-1) ?? leader.entity;
  return new Set([...lineBehind(running, head), follower.entity, ...lineBehind(running, follower.entity)]).size;
}

export const unfollow: ServerCommand = {
  usage: 'unfollow [NAME]',
  help: 'Stop following. Name a player who follows you to make them stop.',
  group: 'Together',
  run: inWorld(ONE_HERO, (exchange, player, { running }, typed) => {
    const { batch } = exchange;
    const { leaders, present } = running;
    const own = player.account.name;
    const other = typed ? awakeCalled(running, typed) : undefined;
    if (other && leaders.get(other.entity) === player.entity) {
      setLeader(batch, running, other.entity, undefined);
      batch.send(other.session, news(`${own} asks you to stop following, and you do.\n`));
      return exchange.say(`${other.account.name} is no longer following you.`);
    }
    const followed = leaders.get(player.entity);
    if (followed === undefined)
      return exchange.refuse(`You are following nobody${typed && `, and nobody called "${typed}" is following you`}.`);
    const name = nameOf(running.game, followed);
    if (typed && fold(typed) !== fold(name))
      return exchange.refuse(`You are following ${name}, and nobody called "${typed}" is following you.`);
    setLeader(batch, running, player.entity, undefined);
    exchange.say(`You stop following ${name}.`);
    const leader = present.get(followed);
    if (leader && !isUnheard(player, leader)) batch.send(leader.session, news(`${own} stops following you.\n`));
  }),
};

function awakeCalled({ present }: RunningGame, name: string): Player | undefined {
  const wanted = fold(name);
  return [...present.values()].find(({ account }) => fold(account.name) === wanted);
}
