// What one player can see of a game. It never holds what they have not seen.
import type { Nameable } from './options.ts';

export interface Named {
  readonly name: string;
}

export interface ItemState extends Named {
  /** The name as the game lists it, where that says more: "lamp (oil: 3)". */
  readonly label?: string;
  /** Set on scenery, which cannot be picked up. */
  readonly fixed?: true;
}

export interface ExitState extends Named {
  readonly locked?: true;
  /** Set while a condition of the world's own stops the player. */
  readonly barred?: true;
  /** The `number` of the room beyond, once the player has been there. */
  readonly to?: number;
}

export interface CharacterState extends Named {
  /** What it can be asked about now, each with the line that asks. */
  readonly topics?: readonly (Named & { readonly command: string })[];
}

export interface RoomState extends Named {
  readonly id: string;
  /** A positive integer that is the same for as long as the game lasts. */
  readonly number: number;
  readonly exits: readonly ExitState[];
  readonly items: readonly ItemState[];
  /** Set when the player cannot see here. Only the exits are then listed. */
  readonly dark?: true;
  readonly characters: readonly CharacterState[];
  /** The others who are awake here. */
  readonly players: readonly Named[];
  readonly sleepers: readonly (Named & { readonly items: readonly Named[] })[];
}

export interface ChartExit extends Named {
  /** The id of the room beyond, if that room is on the chart. */
  readonly to?: string;
  readonly locked?: true;
  /** Set while a condition of the world's own stops the player. */
  readonly barred?: true;
  /** Set when the room beyond is on the chart and has no way straight back. */
  readonly oneWay?: true;
}

export interface ChartRoom extends Named {
  readonly id: string;
  /** A cell of the grid: x grows to the east, y to the south, and no two rooms share one. */
  readonly x: number;
  readonly y: number;
  readonly exits: readonly ChartExit[];
  /** The others who are awake there. */
  readonly players: readonly string[];
}

/** The rooms that a player has seen, or the nearest of them in a large world. */
export interface Chart {
  readonly rooms: readonly ChartRoom[];
}

export interface PartyMember extends Named {
  readonly awake: boolean;
  /** Set on one who is still awake, but whose connection has closed or gone silent. */
  readonly lineDown?: true;
  readonly you?: true;
  readonly owner?: true;
  /** The name and id of their room, if the viewer has seen it. */
  readonly room?: string;
  readonly roomId?: string;
  /** The exit that leads towards them, if they are elsewhere and the viewer knows a way. */
  readonly way?: string;
  /** The name of the player whom they follow. */
  readonly following?: string;
}

/** How the story ended for the whole party. */
export interface EndingState {
  /** These three are set for one of a world's named endings. `others` is how many more the world has. */
  readonly id?: string;
  readonly title?: string;
  readonly others?: number;
  readonly by: string;
  /** As the winner read it. */
  readonly text: string;
  /** The ids of the rooms in which the journal's story happened, in order. */
  readonly route: readonly string[];
  /** Who did what. It is empty for a game that was played alone. */
  readonly credits: readonly (Named & { readonly deeds: readonly string[] })[];
}

/** What only a Z-machine story has. */
export interface StoryState {
  /** What the story is waiting for. After it has ended, that is nothing. */
  readonly awaited: 'line' | 'key' | 'nothing';
  /** The name of the one player who has the keyboard, if only one has. */
  readonly driver?: string;
  /** For the driver: the latest line from each of the others, the newest last. */
  readonly suggestions?: readonly (Named & { readonly line: string })[];
}

export interface State {
  readonly world: string;
  readonly title: string;
  /** The code that others `join`. */
  readonly game?: string;
  readonly status: 'playing' | 'won' | 'lost' | 'ended';
  readonly score: number;
  /** Set in a world that keeps score. */
  readonly scored?: true;
  readonly strength?: { readonly now: number; readonly most: number };
  /** These two are only in a story, whose `room.id` is empty and `room.number` 0 where its hero cannot be found. */
  readonly story?: StoryState;
  readonly statusLine?: string;
  readonly role?: { readonly id: string; readonly name: string };
  /** What the player may say next in a conversation, each with the line that says it. */
  readonly choices?: readonly { readonly text: string; readonly command: string }[];
  /** The name of the thing that the player is in or on. */
  readonly aboard?: string;
  readonly room: RoomState;
  readonly inventory: readonly ItemState[];
  /** Only in a world that has goals. */
  readonly goals?: readonly { readonly text: string; readonly done: boolean }[];
  /** Sent along with `map`, in a game of two or more: the viewer, and then up to 15 others (3 in a crowd). */
  readonly party?: readonly PartyMember[];
  /** Sent along with `map`: the things and people that `options` would list. */
  readonly nameable?: readonly Nameable[];
  /** Sent along with `map`: the verbs that `help` would list. */
  readonly verbs?: readonly string[];
  /** Set for a player whose story has ended, while `undo` could take that back. */
  readonly canUndo?: true;
  /** Names the limit, if the world's conditions passed it. Some of what they decide is then missing or wrong. */
  readonly pastLimit?: string;
  /** Only once the game is won, or has reached a named ending. */
  readonly ending?: EndingState;
  /** Only for a client that asked for it, with `/ws?map=1`. */
  readonly map?: Chart;
}

/** A world from the studio is AUTHOR/SLUG, and no id of a file's world has a slash. */
export const isPublishedId = (worldId: string): boolean => worldId.includes('/');
