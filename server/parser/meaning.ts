// What a command can mean, and the one order in which its possible meanings are preferred.
import type { Action, Command } from '../engine/action.ts';
import type { Game } from '../engine/game.ts';
import type { Verb } from '../engine/verb.ts';
import type { Id } from '../world/world.ts';
import type { Mentions } from './pronouns.ts';

/** Whose command it is, and what their conversation remembers. The solver gives only the first two. */
export interface ParseContext {
  readonly game: Game;
  readonly actor: Id;
  readonly mentions?: Mentions;
  readonly memory?: {
    /** What has been examined or read, so that the nouns of its text are known. */
    readonly studied?: readonly { readonly verb: string; readonly thing: Id }[];
    /** The room in which each character was last seen. */
    readonly lastSeen?: ReadonlyMap<Id, Id>;
    /** The rooms that were walked through, ending with the present one. */
    readonly trail: readonly Id[];
  };
}

/** Of two meanings of a line, the earlier here wins. Of equals, the one that is earlier in the grammar does. */
export const RANK = {
  /** A verb of the world's own, for which it has a rule about these things. */
  worldsOwn: 0,
  /** A built-in verb or a server command, in its usual words. */
  builtIn: 1,
  /** The start of a verb or of an exit. */
  abbreviated: 2,
  synonym: 3,
  /** It lacks only its second thing. */
  incomplete: 4,
  /** The verb will be refused, as it does not suit its thing and no rule takes an interest. */
  unsuited: 5,
  stock: 6,
  /** The noun is known, but the verb cannot reach it. */
  outOfReach: 7,
  /** A server command that takes any words at all, so that whoever or whatever is in the story comes first. */
  freeText: 8,
  /** Some of the line had to be passed over. */
  loose: 9,
  noNoun: 10,
  notFound: 11,
} as const;
export type Rank = (typeof RANK)[keyof typeof RANK];

/** One row of the grammar, such as `put X in Y`. */
export interface GrammarLine {
  /** Words in lower case, and slots in capitals. */
  readonly parts: readonly string[];
  /** The words before its first slot. */
  readonly words: string;
  /** The best that `read` can give, so that a line which cannot win is not read. */
  readonly bestRank: Rank;
  readonly read: (context: ParseContext, clause: Clause) => Candidate | undefined;
}

/** A grammar line, and what was typed in each of its slots. A pending question holds one that is only part filled. */
export interface Clause {
  readonly line: GrammarLine;
  readonly x: string;
  readonly y: string;
  readonly text: string;
}

export interface Candidate {
  readonly rank: Rank;
  readonly meaning: Meaning;
}

export type Meaning =
  | Act
  | List
  | Request
  | { readonly type: 'problem'; readonly problem: Problem }
  | { readonly type: 'remark'; readonly remark: Remark }
  /** `name` is what the player called the place, or whoever is there. */
  | { readonly type: 'travel'; readonly rooms: readonly Id[]; readonly name: string }
  /** Lets time pass until somebody comes. */
  | { readonly type: 'await'; readonly x: Referent }
  | { readonly type: 'undo' | 'back' | 'brief' | 'verbose' | 'again' };

export interface Act {
  readonly type: 'action';
  readonly action: Action;
  /** Whether the world hands this verb to its own phrases, so that the verb itself must not follow one. */
  readonly isRedirected?: boolean;
  /** Picks up a thing that is at hand, which the verb needs held. */
  readonly takesFirst?: Command;
  /** The next best meaning, for when no rule answers and the verb has no more than its bare refusal. */
  readonly otherwise?: () => Meaning | undefined;
}

/** One verb with several things, as in `get all`. Read its entries with `readEntries`. */
export interface List {
  readonly type: 'list';
  readonly clause: Clause;
  readonly found: readonly Command[];
  /** Nouns to be resolved when their turn comes, as the entries before them may change what they mean. */
  readonly nouns: readonly string[];
}

/** A command for whoever runs the game: a server, `play`, the studio or the checker. */
export interface Request {
  readonly type: 'request';
  readonly name: string;
  readonly argument: string;
  /** Whether the argument is the end of the line, so that it must be handed over just as it was typed. */
  readonly isVerbatim?: boolean;
  /** What stands in for it where there is no server, as for a gesture. */
  readonly alone?: Remark;
}

/** What the resolver makes of a noun. `name` is as it stands in a sentence. */
export type Referent = { readonly noun: string; readonly name: string } & (
  | { readonly type: 'here' | 'absent'; readonly id: Id }
  /** It is only in the text. The sentence is empty for what goes without saying, such as the floor. */
  | { readonly type: 'mentioned'; readonly id?: undefined; readonly sentence: string }
);

/** An answer that changes nothing. `narration/remarks.ts` words it. */
export type Remark =
  | {
      readonly type: 'stock';
      readonly verb: StockVerb;
      readonly words: string;
      /** All that followed the verb. */
      readonly phrase: string;
      readonly x?: Referent;
      readonly y?: Referent;
    }
  | { readonly type: 'cannot'; readonly verb: Verb; readonly x: Referent }
  | { readonly type: 'absent' | 'bare-noun' | 'order'; readonly x: Referent }
  | { readonly type: 'gesture'; readonly doing: string; readonly x?: Referent }
  | { readonly type: 'look-toward'; readonly noun: string }
  /** `sentence` is what the room's text says of the place, which often tells the way. */
  | { readonly type: 'unknown-place'; readonly noun: string; readonly sentence?: string }
  /** Speech that nobody here answers. `x` is what it names, and `guess` a command that its words suggest. */
  | { readonly type: 'question'; readonly x?: Referent; readonly isSeeking?: boolean; readonly guess?: string };

export interface StockVerb {
  /** Commas part words that mean the same, and a semicolon those that only share an answer. */
  readonly words: string;
  /** Other ways to say its first word, as grammar lines. */
  readonly lines?: readonly string[];
  /** With no noun. Without it, the player is asked for one. */
  readonly alone?: string;
  /** `$it` is the thing, and `$verb` what was typed. Without it, whatever follows the verb is passed over. */
  readonly thing?: string;
  /** For a character or a player, where `thing` will not do. */
  readonly person?: string;
  /** Finds the sentence of the room's own text that answers it better. */
  readonly sense?: RegExp;
  /** Whether the noun may be something that is nowhere to be seen, as in "order beer". */
  readonly isLoose?: true;
  /** What the answer points to, where that is not the thing's use. */
  readonly pointsTo?: 'examine' | 'exits' | 'talk' | 'give' | 'trade' | 'nothing';
  /** Whether the player did as they said. Any other answer counts as a refusal. */
  readonly isDone?: true;
  /** Whether it is about the program and not the story, so that it takes no time. */
  readonly isAside?: true;
}

export interface Choice {
  readonly name: string;
  readonly clause: Clause;
}

export type Problem =
  | {
      readonly type: 'unknown';
      /** The word that was not understood, if one is to blame. */
      readonly word?: string;
      /** A word that it may be a slip for. */
      readonly suggestion?: string;
      /** What the rest of the line named. */
      readonly about?: Referent;
    }
  /** It is one of the world's phrases, but no rule answered. */
  | { readonly type: 'no-effect' }
  | { readonly type: 'missing'; readonly clause: Clause; readonly slot: 'x' | 'y' | 'text'; readonly question: string }
  | { readonly type: 'not-here' | 'not-held'; readonly noun: string; readonly verb?: Verb; readonly isExact?: boolean }
  | { readonly type: 'nothing-to'; readonly verb: string }
  | {
      readonly type: 'ambiguous';
      readonly among: 'verbs' | 'exits' | 'rooms' | 'things';
      /** The words of the command that lead up to the choice. */
      readonly lead: string;
      readonly choices: readonly Choice[];
    };

export const problemAt = (rank: Rank, problem: Problem): Candidate => ({ rank, meaning: { type: 'problem', problem } });

export const remarkAt = (rank: Rank, remark: Remark): Candidate => ({ rank, meaning: { type: 'remark', remark } });
