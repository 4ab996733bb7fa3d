// The others in the game: where each one is, and the ways to keep together.

import type { JSX } from 'preact';
import type { Option } from '../../server/protocol/options.ts';
import type { PartyMember, State } from '../../server/protocol/state.ts';
import type { GameProps } from '../session/props.ts';
import type { Commander } from './commander.ts';

/** In a crowd, `party` may leave out some who are in the room. */
export function companionsOf({ party = [], room }: State): PartyMember[] {
  const here = { room: room.name, roomId: room.id };
  const inRoom = [
    ...room.players.map(({ name }) => ({ name, awake: true, ...here })),
    ...room.sleepers.map(({ name }) => ({ name, awake: false, ...here })),
  ];
  const listed = new Set(party.map(({ name }) => name));
  return [...party.filter(({ you }) => !you), ...inRoom.filter(({ name }) => !listed.has(name))];
}

/** What the server can do between two players, which no world's `options` lists. */
export function actionsOnPlayer({ room, party, story }: State, name: string): Option[] {
  const you = party?.find((member) => member.you);
  const other = party?.find((member) => member.name === name);
  const isHere = room.players.some((player) => player.name === name);
  const followsYou = you !== undefined && other?.following === you.name;
  const actions = [
    story !== undefined && other?.awake === true && story.driver !== name && ['hand the keyboard', `/drive ${name}`],
    you?.following === name ? ['unfollow', '/unfollow'] : isHere && !followsYou && ['follow', `/follow ${name}`],
    followsYou && ['leave behind', `/unfollow ${name}`],
    isHere ? ['whisper', `/whisper ${name} `] : other?.awake === true && ['tell', `/tell ${name} `],
  ];
  return actions
    .filter((action) => action !== false)
    .map(([label = '', command = '']) => ({ label, command, likely: true }));
}

function whereIs({ name, awake, lineDown, room, roomId, way, following }: PartyMember, state: State): string {
  const you = state.party?.find((member) => member.you);
  const place = roomId === state.room.id ? 'here' : (room ?? (way ? `via ${way}` : 'somewhere new'));
  return [
    place,
    !awake && 'asleep',
    lineDown && 'line down',
    following && `following ${following === you?.name ? 'you' : following}`,
    you?.following === name && 'leading you',
  ]
    .filter(Boolean)
    .join(', ');
}

interface MemberProps extends GameProps {
  readonly member: PartyMember;
  readonly commander: Commander;
}

export function Member({ session, state, member, commander }: MemberProps): JSX.Element {
  const { name, roomId, way } = member;
  const isHere = roomId === state.room.id;

  function goTo(): void {
    if (roomId !== undefined && state.map?.rooms.some(({ id }) => id === roomId)) void session.commands.walkTo(roomId);
    else commander.act(`go ${way}`);
  }

  const button = (label: string, act: () => void): JSX.Element => (
    <button key={label} type="button" class="link lesser" onClick={act}>
      {label}
      <span class="visually-hidden"> {name}</span>
    </button>
  );

  return (
    <li class={member.awake ? 'member' : 'member asleep'}>
      <span>
        <button
          type="button"
          class="thing"
          onClick={() => (isHere ? commander.tap({ name, kind: 'player' }) : commander.act(`/tell ${name} `))}
        >
          {name}
        </button>{' '}
        <i>{whereIs(member, state)}</i>
      </span>
      {!isHere && way && button('go to', goTo)}
      {actionsOnPlayer(state, name).map(({ label, command }) => button(label, () => commander.act(command)))}
    </li>
  );
}
