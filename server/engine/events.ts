// What a step reports. Its subject is told of each event; one with a `room` is also seen by the others who are there.

import type { Ending } from '../world/language/syntax.ts';
import type { Exit, Id, NamedEnding } from '../world/world.ts';
import type { Act, Text } from './sentence.ts';

export type View = 'room' | 'glance' | 'inventory' | 'exits' | 'score' | 'map' | 'goals' | 'about';

export type Event = Happening & {
  /** Whom it is about, where that is not the step's actor. */
  readonly subject?: Id;
  /** Set on what only its subject may ever read. interpreter/secrets.ts keeps it from everybody else. */
  readonly isSecret?: true;
};

/** Where a text comes from, if it is the world's own. Those who are by may then be shown it too. */
export interface Telling {
  readonly source?: 'rule' | 'speech' | 'writing';
  /** The name of the topic that it answers. */
  readonly topic?: string;
}

interface Riding {
  /** Those who are aboard the same vehicle, and so see no coming or going. */
  readonly riders?: readonly Id[];
}

type Happening =
  | ({ readonly type: 'told'; readonly text: Text; readonly isBareRefusal?: true } & Telling)
  | { readonly type: 'no-exit'; readonly direction: string }
  | { readonly type: 'viewed'; readonly view: View; readonly of: Id }
  | { readonly type: 'examined'; readonly thing: Id }
  | { readonly type: 'help'; readonly topic: string }
  | { readonly type: 'quit' }
  /** What its subject may say next, to be numbered from 1. */
  | { readonly type: 'offered'; readonly choices: readonly string[] }
  | ({ readonly type: 'left'; readonly room: Id; readonly to: Id; readonly exit: Exit | undefined } & Riding)
  | ({ readonly type: 'arrived'; readonly room: Id; readonly from: Id | undefined; readonly leader?: Id } & Riding)
  | { readonly type: 'took'; readonly room: Id; readonly item: Id; readonly from: Id | undefined }
  | { readonly type: 'dropped'; readonly room: Id; readonly item: Id }
  /** An act that reads the same in every voice: "You light the lamp." and "Ana lights the lamp." */
  | { readonly type: 'did'; readonly room: Id; readonly act: Act }
  | { readonly type: 'gave'; readonly room: Id; readonly item: Id; readonly to: Id }
  | { readonly type: 'swung'; readonly room: Id; readonly foe: Id; readonly hit: boolean; readonly killed: boolean }
  | { readonly type: 'countered'; readonly room: Id; readonly foe: Id; readonly hit: boolean }
  /** A command that rules answered. Only the others in the room are told. */
  | { readonly type: 'acted'; readonly room: Id; readonly command: string }
  /** What its subject was told, for the others in the room. Bare speech reads the same to them all. */
  | { readonly type: 'revealed'; readonly room: Id; readonly text: string; readonly isSpeech: boolean }
  /** Text for everyone in the room. */
  | { readonly type: 'happened'; readonly room: Id; readonly text: Text }
  /** Text for everyone in the room but its subject. */
  | { readonly type: 'echoed'; readonly room: Id; readonly text: Text }
  /** Text for these players, wherever they are. */
  | { readonly type: 'noticed'; readonly readers: readonly Id[]; readonly text: Text }
  | { readonly type: 'goal'; readonly readers: readonly Id[]; readonly news: 'new' | 'met'; readonly text: string }
  | {
      readonly type: 'ended';
      readonly room: Id;
      readonly ending: Ending;
      readonly text: Text;
      readonly finish?: NamedEnding;
    }
  /** For the log: something that the world's author would want to know. */
  | { readonly type: 'warning'; readonly message: string };

/** Whether it tells its subject something that the world wrote, and not one of the engine's own sentences. */
export const isWorldsText = (event: Event): boolean =>
  event.type === 'examined' ||
  (event.type === 'told' && (event.source !== undefined || typeof event.text === 'string'));

/** Whether it ends the story for the whole party. */
export const isFinale = (event: Event): boolean =>
  event.type === 'ended' && (event.ending === 'won' || event.finish !== undefined);

export const isEvent = (told: Text | Event): told is Event => typeof told === 'object' && 'type' in told;
