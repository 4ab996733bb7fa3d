// A world as the JSON text that the store keeps and that worker threads are sent.
import { compile } from './compile.ts';
import { definitionSchema } from './definition.ts';
import { upgrade } from './migration/upgrade.ts';
import type { World } from './world.ts';

/** A definition's JSON or, for a large world, that JSON gzipped. */
export type Snapshot = string | Uint8Array;

/** What a game can pin: a world, or the code of a Z-machine story. */
export type Pinnable = Snapshot | { readonly story: Uint8Array };

export const isStory = (pinned: Pinnable): pinned is Exclude<Pinnable, Snapshot> =>
  typeof pinned === 'object' && 'story' in pinned;

/** Up to this many characters, compiling takes less time than a batch may. */
export const SMALL_SNAPSHOT = 128 * 1024;

/** Reads a definition that Rushlight itself wrote out, so a flaw here is damage and not an author's mistake. */
export function worldFromSnapshot(json: string): World {
  const definition = definitionSchema.parse(JSON.parse(json));
  // Upgrading it in place spares a large world the copy that `compile` would make.
  upgrade(definition);
  const { world, flaws } = compile(definition);
  if (!world) throw new Error(`A stored world is damaged: ${flaws[0]?.message}`);
  return world;
}
