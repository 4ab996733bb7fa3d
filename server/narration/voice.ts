// A voice is the wording in which worlds differ. All that reads the same in every voice is in the other files here.

import type { Game } from '../engine/game.ts';
import type { Perception } from '../engine/perception.ts';
import type { Problem } from '../parser/meaning.ts';
import type { Block } from '../protocol/blocks.ts';
import type { Id } from '../world/world.ts';

/** Who is reading. */
export interface Viewer {
  readonly game: Game;
  readonly player: Id;
  /** Whether pictures should be put as sentences. */
  readonly screenReader: boolean;
}

/** Each text ends in a line break, unless it is empty or the prompt. */
export interface Voice {
  readonly prompt: string;
  readonly goodbye: string;
  /** Whether the room follows every reply, rather than only a move or `look`. */
  readonly alwaysShowsRoom: boolean;
  /** `isBrief` leaves out its text. */
  room(seen: Perception, isBrief?: boolean): readonly Block[];
  went(exit: string): string;
  noExit(direction: string): string;
  took(name: string): string;
  dropped(name: string): string;
  /** `advice` may follow a line that was not understood. */
  problem(problem: Problem, advice: string, hasExactWording: boolean): string;
}
