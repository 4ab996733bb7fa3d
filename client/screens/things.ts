// What is at hand, and what can be done with each thing. The sidebar and a phone's quick bar both show it.
import { obstacleOf } from '../../server/protocol/map-text.ts';
import type { State } from '../../server/protocol/state.ts';

export interface Action {
  readonly label: string;
  /** The command. One that ends in a space is left in the field, for the player to finish. */
  readonly line: string;
}

export interface Thing {
  /** As it is typed. */
  readonly name: string;
  readonly label: string;
  readonly remark?: string;
  readonly isPlayer?: true;
  /** The most likely first. */
  readonly actions: readonly [Action, ...Action[]];
  /** What a character can be asked about. */
  readonly topics?: readonly Action[];
}

const MOST_RECIPIENTS = 3;

const examine = (name: string): Action => ({ label: 'examine', line: `examine ${name}` });

export function exitsOf({ room }: State): Thing[] {
  return room.exits.map(({ name, ...exit }) => ({
    name,
    label: name,
    remark: obstacleOf(exit),
    actions: [{ label: 'go', line: `go ${name}` }],
  }));
}

export function charactersOf({ room, strength }: State): Thing[] {
  return room.characters.map(({ name, topics }) => ({
    name,
    label: name,
    topics: topics?.map(({ name: label, command: line }) => ({ label, line })),
    actions: [
      examine(name),
      { label: 'talk', line: `talk to ${name}` },
      ...(strength ? [{ label: 'attack', line: `attack ${name}` }] : []),
    ],
  }));
}

export function itemsOf({ room }: State): Thing[] {
  const onFloor = room.items.map(
    ({ name, label = name, fixed }): Thing => ({
      name,
      label,
      actions: fixed ? [examine(name)] : [{ label: 'take', line: `get ${name}` }, examine(name)],
    }),
  );
  const withSleepers = room.sleepers.flatMap((sleeper) =>
    sleeper.items.map(
      ({ name }): Thing => ({
        name,
        label: name,
        remark: `with ${sleeper.name}`,
        actions: [{ label: 'take', line: `get ${name} from ${sleeper.name}` }],
      }),
    ),
  );
  return [...onFloor, ...withSleepers];
}

export function actionsOnPlayer({ room, party }: State, name: string): Action[] {
  const you = party?.find((member) => member.you);
  const other = party?.find((member) => member.name === name);
  const isHere = room.players.some((player) => player.name === name);
  const followsYou = you !== undefined && other?.following === you.name;
  return [
    you?.following === name
      ? { label: 'unfollow', line: '/unfollow' }
      : isHere && !followsYou && { label: 'follow', line: `/follow ${name}` },
    followsYou && { label: 'leave behind', line: `/unfollow ${name}` },
    isHere
      ? { label: 'whisper', line: `/whisper ${name} ` }
      : other?.awake === true && { label: 'tell', line: `/tell ${name} ` },
  ].filter((action) => action !== false);
}

export function playersOf(state: State): Thing[] {
  const { players, sleepers } = state.room;
  const leader = state.party?.find(({ you }) => you)?.following;
  return [
    ...players.map(
      ({ name }): Thing => ({
        name,
        label: name,
        isPlayer: true,
        remark: name === leader ? 'leading' : undefined,
        actions: [{ label: 'say', line: 'say ' }, ...actionsOnPlayer(state, name), examine(name)],
      }),
    ),
    ...sleepers.map(({ name }): Thing => ({ name, label: name, remark: 'asleep', actions: [examine(name)] })),
  ];
}

/** With `namesRecipients`, giving is a single tap, while there are few to give to. */
export function carriedOf({ room, inventory }: State, namesRecipients = false): Thing[] {
  const company = [...room.players, ...room.characters];
  function gifts(item: string): Action[] {
    if (company.length === 0) return [];
    if (!namesRecipients || company.length > MOST_RECIPIENTS) return [{ label: 'give', line: `give ${item} to ` }];
    return company.map(({ name }) => ({ label: `give to ${name}`, line: `give ${item} to ${name}` }));
  }
  return inventory.map(({ name, label = name }) => ({
    name,
    label,
    actions: [examine(name), ...gifts(name), { label: 'drop', line: `drop ${name}` }],
  }));
}
