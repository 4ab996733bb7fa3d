// The files that `save` and `restore` use in `play`. Each holds its world, so editing the map never breaks one.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { upgradedFacts } from '../engine/fact.ts';
import { rowsOf, savedFactsSchema } from '../engine/fact-rows.ts';
import { Game } from '../engine/game.ts';
import { isWhole } from '../engine/integrity.ts';
import { compile } from '../world/compile.ts';
import { definitionSchema } from '../world/definition.ts';
import { migrationFrom } from '../world/migration/migration.ts';
import { upgrade } from '../world/migration/upgrade.ts';
import type { Id } from '../world/world.ts';
import type { OpenedWorld } from './open-world.ts';

const SAVE_VERSION = 1;

const headerSchema = z.object({ rushlightSave: z.int() });
const saveSchema = z
  .object({ worldId: z.string(), world: definitionSchema, facts: savedFactsSchema })
  .transform(({ worldId, world, facts }) => {
    const migration = migrationFrom(world.rushlight);
    upgrade(world);
    return { worldId, world, facts: upgradedFacts(facts, migration) };
  });

/** A failure to save or restore, with a message for the player. */
export class SaveFileError extends Error {}

export const saveFileName = (name: string): string => (/\.[a-z]+$/i.test(name) ? name : `${name}.save`);

export function writeSave(file: string, { id, definition }: OpenedWorld, game: Game): void {
  if (existsSync(file) && !headerSchema.safeParse(readJson(file)).success) {
    throw new SaveFileError(`${file} is not a saved game, so it was left as it is. Choose another name.`);
  }
  const earlier = z.object({ worldId: z.string() }).safeParse(readJson(file)).data?.worldId ?? id;
  if (earlier !== id)
    throw new SaveFileError(`${file} is a save of another world, so it was left as it is. Choose another name.`);
  const save = { rushlightSave: SAVE_VERSION, worldId: id, world: definition, facts: rowsOf(game.facts()) };
  const partial = `${file}.partial`;
  try {
    writeFileSync(partial, `${JSON.stringify(save)}\n`, { flush: true });
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new SaveFileError(`${file} could not be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}

export function readSave(file: string, player: Id): { opened: OpenedWorld; game: Game } {
  if (!existsSync(file)) throw new SaveFileError(`There is no saved game called ${file}.`);
  const json = readJson(file);
  if ((headerSchema.safeParse(json).data?.rushlightSave ?? 0) > SAVE_VERSION) {
    throw new SaveFileError(`${file} is from a newer release of Rushlight.`);
  }
  const save = saveSchema.safeParse(json).data;
  const world = save && compile(save.world).world;
  const game = world && new Game(world, save.facts);
  if (!game?.players.has(player) || !save || !isWhole(game))
    throw new SaveFileError(`${file} is damaged, or is not a saved game.`);
  return { opened: { id: save.worldId, definition: save.world, world: game.world }, game };
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8').replace(/^\ufeff/, ''));
  } catch {
    return undefined;
  }
}
