// Completes the end of a line from what the player can see.
import type { Lobby } from '../../server/protocol/messages.ts';
import type { State } from '../../server/protocol/state.ts';

const COMMON_VERBS =
  `ask attack close drink drop eat emote examine exits follow get give go goals help hint inventory invite join
  journal leave light look map new open put read reply restore save saves say score shout take talk tell undo unfollow
  unlock unstuck use wait wear where whisper who worlds`.split(/\s+/);

/** Every way to finish the line. Any word of a name will do, and a match of several words beats one of the last. */
export function completions(line: string, state: State | null, lobby: Lobby | undefined): string[] {
  const names = state ? namesInSight(state) : (lobby?.worlds.map(({ id }) => id) ?? []);
  const exits = state?.room.exits.map(({ name }) => name) ?? [];
  const starts = [...line.matchAll(/[^\s/]+/g)].map(({ index }) => index);
  for (const start of starts) {
    const typed = line.slice(start).toLowerCase();
    const words = start === starts[0] ? [...exits, ...COMMON_VERBS, ...names] : [...names, ...exits];
    const matches = [
      ...words.filter((word) => word.toLowerCase().startsWith(typed)),
      ...names.filter((name) => name.toLowerCase().includes(` ${typed}`)),
    ];
    if (matches.length > 0) return [...new Set(matches)].map((word) => line.slice(0, start) + word);
  }
  return [];
}

function namesInSight({ room, inventory, party = [] }: State): string[] {
  const sleepers = room.sleepers.flatMap((sleeper) => [sleeper, ...sleeper.items]);
  const topics = room.characters.flatMap((character) => character.topics ?? []);
  return [...room.items, ...inventory, ...room.characters, ...room.players, ...sleepers, ...topics, ...party].map(
    ({ name }) => name,
  );
}
