// A story's position as its players are shown it, on a server and in `play` alike.

import { chartText } from '../narration/map.ts';
import type { RichText } from '../protocol/blocks.ts';
import { joined } from '../protocol/blocks.ts';
import type { State } from '../protocol/state.ts';
import { squeeze } from '../world/text.ts';
import { chartOfStory, type StoryMap } from './story-map.ts';
import type { Position } from './turn.ts';

const ENDING = 'The story has ended.';
const WAYS_ON = 'Type undo to take back the last turn, or restart to begin again.';
export const STORY_HAS_ENDED = `${ENDING} ${WAYS_ON}`;
export const NOTHING_TO_UNDO = 'There is no turn to take back.';
export const NO_PROOF = 'A story is a compiled program, so it has no proof, and Rushlight has no hints for it.';
export const MOST_UNDONE = 100;

const LONGEST_STATUS_IN_A_PROMPT = 60;

export const turnUndone = (reason: string): string =>
  `${reason} That turn was undone, and the game goes on from the one before.`;

/** What a story has just said and, if it has quit, the way back. */
export const withEnding = ({ passage, awaited }: Position): RichText =>
  awaited === 'nothing'
    ? joined(passage, '\n', [{ form: 'ending', ending: 'ended', text: `${ENDING}\n` }], `${WAYS_ON}\n`)
    : passage;

/** A menu or a question that waits for a key is shown again, as the status line cannot say what it was. */
export function undoneText(typed: string, { roomName, awaited, passage }: Position): RichText {
  const undone = `The last turn${typed && `, "${squeeze(typed)}",`} is undone.\n`;
  if (awaited === 'key') return joined(undone, '\n', passage);
  return joined(roomName && [{ form: 'heading', title: roomName, text: `${roomName}\n` }], undone);
}

export function stateOfStory(position: Position, map: StoryMap, label: Pick<State, 'world' | 'title' | 'game'>): State {
  const { awaited, statusLine, room, roomName, score, inventory } = position;
  const exits = Object.entries(map.find((each) => each.room === room)?.exits ?? {});
  return {
    world: label.world,
    title: label.title,
    game: label.game,
    status: awaited === 'nothing' ? 'ended' : 'playing',
    score: score ?? 0,
    scored: score !== undefined || undefined,
    statusLine,
    story: { awaited },
    room: {
      id: String(room ?? ''),
      number: room ?? 0,
      name: roomName || label.title,
      exits: exits.map(([name, to]) => ({ name, to })),
      items: [],
      characters: [],
      players: [],
      sleepers: [],
    },
    inventory: inventory.map((name) => ({ name })),
  };
}

/** A scrolling terminal has nowhere else to keep a status line in sight. */
export function promptAt({ awaited, statusLine }: Position): string {
  if (awaited === 'key') return '[Type a key, or enter, escape, up, down, left or right] > ';
  const status = awaited === 'nothing' ? 'The story has ended' : statusLine.trim().replace(/\s{2,}|\n/g, ' | ');
  return status ? `[${status.slice(0, LONGEST_STATUS_IN_A_PROMPT).trimEnd()}] > ` : '> ';
}

export function mapTextOf({ room }: Position, map: StoryMap, screenReader: boolean): RichText {
  const here = map.find((each) => each.room === room);
  if (here) return chartText(chartOfStory(map), String(room), screenReader);
  return map.length > 0
    ? 'The map does not show where you are just now.\n'
    : 'There is no map yet. One is drawn as you walk, in stories where the hero can be found.\n';
}
