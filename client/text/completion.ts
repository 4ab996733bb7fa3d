// Completes the end of a line from what the player can see.
import type { Lobby } from '../../server/protocol/messages.ts';
import type { State } from '../../server/protocol/state.ts';

/** The server's own commands that are worth completing. A world's verbs come with its State. */
const SERVER_WORDS =
  `emote follow games help hint invite join journal leave new options reply restore save saves say shout tell undo
  unfollow unstuck where whisper who worlds`.split(/\s+/);

/** Every way to finish the line. Any word of a name will do, and a match of several words beats one of the last. */
export function completions(line: string, state: State | null, lobby: Lobby | undefined): string[] {
  const names = state ? namesInSight(state) : (lobby?.worlds.map(({ id }) => id) ?? []);
  const exits = state?.room.exits.map(({ name }) => name) ?? [];
  const starts = [...line.matchAll(/[^\s/]+/g)].map(({ index }) => index);
  for (const start of starts) {
    const typed = line.slice(start).toLowerCase();
    const words =
      start === starts[0] ? [...exits, ...(state?.verbs ?? []), ...SERVER_WORDS, ...names] : [...names, ...exits];
    const matches = [
      ...words.filter((word) => word.toLowerCase().startsWith(typed)),
      ...names.filter((name) => name.toLowerCase().includes(` ${typed}`)),
    ];
    if (matches.length > 0) return [...new Set(matches)].map((word) => line.slice(0, start) + word);
  }
  return [];
}

function namesInSight({ room, nameable = [], party = [], map }: State): string[] {
  const topics = room.characters.flatMap((character) => character.topics ?? []);
  const names = [...nameable, ...topics, ...party, ...(map?.rooms ?? [])].map(({ name }) => name);
  return [...names, ...nameable.flatMap(({ aliases = [] }) => aliases)];
}
