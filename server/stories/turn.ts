// What comes of a story's turn. The process that ran it is not trusted, so all that it says is checked and made plain.

import { z } from 'zod';
import type { RichText } from '../protocol/blocks.ts';
import { plainLine, plainText } from '../world/text.ts';
import { STORY_LIMITS } from './machine/budget.ts';
import { passageOf } from './passage.ts';

/** Where a story has got to. Games, saves and their undoing store it, so its shape is permanent. */
export interface Position {
  /** Only the interpreter reads this. */
  readonly machine: string;
  readonly awaited: 'line' | 'key' | 'nothing';
  /** What the story said on coming here. */
  readonly passage: RichText;
  readonly statusLine: string;
  readonly roomName: string;
  /** The room's object, where the hero can be found. */
  readonly room?: number;
  readonly score?: number;
  readonly inventory: readonly string[];
}

export interface Turn {
  readonly position: Position;
  readonly steps: number;
  /** The room that the hero has just left. */
  readonly from?: { readonly room: number; readonly name: string };
}

/** All of a story's memory and its stack come to less than this. */
const MOST_MACHINE_CHARACTERS = 400_000;
const LONGEST_NAME = 80;

const text = z.string().max(STORY_LIMITS.characters).transform(plainText);
const name = z.string().transform((words) => plainLine(words.slice(0, LONGEST_NAME)));
const flag = z.literal(true).optional();

const pieceSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), text, style: z.object({ bold: flag, italic: flag, fixed: flag }) }),
  z.object({ type: z.enum(['box', 'window']), rows: z.array(name) }),
]);

export const turnSchema = z
  .object({
    machine: z.string().max(MOST_MACHINE_CHARACTERS),
    awaited: z.enum(['line', 'key', 'nothing']),
    pieces: z.array(pieceSchema),
    steps: z.int().nonnegative(),
    statusLine: text,
    roomName: name,
    room: z.int().optional(),
    score: z.int32().optional().catch(undefined),
    inventory: z.array(name),
    from: z.object({ room: z.int(), name }).optional(),
  })
  .transform(
    ({ pieces, steps, from, ...position }): Turn => ({
      position: { ...position, passage: passageOf(pieces, position.roomName) },
      steps,
      from,
    }),
  );
