// Loads the world that a command line names.
import { formatDiagnostic } from '../formats/diagnostic.ts';
import { worldId } from '../formats/disk.ts';
import { loadWorld } from '../formats/load.ts';
import type { WorldDefinition } from '../world/definition.ts';
import type { World } from '../world/world.ts';

export interface OpenedWorld {
  readonly id: string;
  readonly definition: WorldDefinition;
  readonly world: World;
}

/** Diagnostics go to standard error. An invalid world gives nothing, and makes the command exit 1. */
export function openWorld(path: string): OpenedWorld | undefined {
  const { diagnostics, definition, world } = loadWorld(path);
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(diagnostic));
  if (definition && world) return { id: worldId(path), definition, world };
  process.exitCode = 1;
  return undefined;
}
