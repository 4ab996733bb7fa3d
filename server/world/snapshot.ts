// A world as the JSON text that the store keeps and that worker threads are sent.
import { compile } from './compile.ts';
import { definitionSchema } from './definition.ts';
import type { World } from './world.ts';

/** Reads a definition that Rushlight itself wrote out, so a flaw here is damage and not an author's mistake. */
export function worldFromSnapshot(json: string): World {
  const { world, flaws } = compile(definitionSchema.parse(JSON.parse(json)));
  if (!world) throw new Error(`A stored world is damaged: ${flaws[0]?.message}`);
  return world;
}
