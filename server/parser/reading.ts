// What the parser makes of one command.

import type { Action, Command } from '../engine/action.ts';
import type { Game } from '../engine/game.ts';
import type { Id } from '../world/world.ts';
import type { Mentions } from './pronouns.ts';

/** Whose command it is. */
export interface Speaker {
  readonly game: Game;
  readonly actor: Id;
  readonly mentions?: Mentions;
}

export interface Choice {
  readonly name: string;
  /** The command to run if this is chosen. */
  readonly line: string;
}

export type Problem =
  | {
      readonly type: 'unknown';
      readonly suggestion?: string;
      /** Where only the verb was unknown: that word, and a command that would suit its noun. */
      readonly instead?: { readonly of: string; readonly command: string };
    }
  /** It is one of the world's phrases, but no rule answered. */
  | { readonly type: 'no-effect' }
  /** The answer goes after `before`. */
  | { readonly type: 'missing'; readonly before: string; readonly question: string }
  | { readonly type: 'not-here'; readonly noun: string }
  | { readonly type: 'not-held'; readonly noun: string }
  | { readonly type: 'nothing-to'; readonly verb: string }
  | {
      readonly type: 'ambiguous';
      readonly among: 'verbs' | 'exits' | 'rooms' | 'things';
      /** The words of the command that lead up to the choice. */
      readonly lead: string;
      readonly choices: readonly Choice[];
    };

export interface Reading {
  /** What to try. */
  readonly action?: Action;
  /** What to say if there is no action, or nothing handles it. */
  readonly problem?: Problem;
  /** The commands that it stands for, as "get all" does. Read them with `readEntries`. */
  readonly expansion?: readonly string[];
  /** That list's verb as it was typed, and what its first entries are already known to mean. */
  readonly list?: { readonly words: string; readonly found: readonly Command[] };
}
