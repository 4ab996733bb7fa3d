// What the engine has to say, as a key and the things that it is about. narration/sentences.ts has the words for each.
import type { Id } from '../world/world.ts';

/** A world's own text, which is shown as it is written, or one of the engine's sentences. */
export type Text = string | Sentence;

export type Sentence =
  | { readonly key: PlainKey }
  | { readonly key: ThingKey; readonly x: Id }
  /** `word` is an exit's name, a player's name or a command. */
  | { readonly key: DoorNews | 'way-locked' | 'way-barred' | 'fades-away' | 'undone' | WordKey; readonly word: string }
  /** Any verb can use these, with its own verb or state as the `word`. */
  | { readonly key: 'cannot' | 'is' | 'is-not' | 'already'; readonly x: Id; readonly word: string }
  | { readonly key: 'says' | 'needs-vehicle' | 'not-by-vehicle' | 'takes-role'; readonly x: Id; readonly word: string }
  | { readonly key: 'no-such-role' | 'could-take-role'; readonly topics: readonly string[] }
  | { readonly key: 'drops'; readonly x: Id; readonly things: readonly Id[] }
  | { readonly key: 'could-ask' | 'no-such-topic'; readonly x: Id; readonly topics: readonly string[] }
  /** A key is an id or a name. */
  | { readonly key: 'way-needs-keys'; readonly word: string; readonly keys: readonly string[] };

/** Something done in plain sight. It is worded as a command, and then put in each reader's person. `word` is a verb. */
export type Act =
  | { readonly key: 'act'; readonly word: string; readonly x: Id }
  | { readonly key: 'act-with'; readonly word: string; readonly x: Id; readonly y: Id }
  | { readonly key: 'put-in' | 'put-on'; readonly x: Id; readonly y: Id }
  | { readonly key: 'open-revealing'; readonly x: Id; readonly things: readonly Id[] };

export type DoorNews = 'way-locks' | 'way-unlocks' | 'way-opens' | 'way-closes';

/** `word` is a role's name, what was said, or a count. */
type WordKey = 'your-role' | 'role-held' | 'you-say' | 'no-such-choice';

type PlainKey =
  | 'no-role'
  | 'role-needs-you'
  | 'no-menu'
  | 'hands-full'
  | 'story-over-for-all'
  | 'no-effect'
  | 'use-on-what'
  | 'time-passes'
  | 'frozen'
  | 'foes-about'
  | 'no-duels'
  | 'too-dark-to-read'
  | 'now-dark'
  | 'now-light'
  | 'story-over'
  | 'story-not-over'
  | 'respawned'
  | 'things-fetched'
  | 'rescue-too-late'
  | `undo-stops-at-${'start' | 'limit' | 'win' | 'company'}`;

type ThingKey =
  | 'declines'
  | 'already-aboard'
  | 'not-aboard'
  | 'not-on-the-ground'
  | 'no-room-in'
  | 'occupied'
  | 'cannot-carry-more'
  | 'carried-along'
  | 'not-held'
  | 'no-holder'
  | 'will-not-go'
  | 'no-recipient'
  | 'too-ill-to-take'
  | 'asleep'
  | 'already-worn'
  | 'not-worn'
  | 'no-writing'
  | 'burnt-out'
  | 'goes-out'
  | 'no-lock'
  | 'wrong-key'
  | 'key-inside'
  | 'nothing-locks'
  | 'nothing-unlocks'
  | 'too-ill-to-talk'
  | 'nothing-to-say'
  | 'no-foe'
  | 'no-weapon'
  | 'past-fighting'
  | 'unharmed'
  | 'knocked-out'
  | 'breaks'
  | 'killed-you'
  | 'falls-asleep'
  | 'wakes'
  | 'carried-to'
  | 'undo-blocked-by'
  | 'takes-back';
