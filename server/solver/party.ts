// Whose moves a question is about.
import type { Id } from '../world/world.ts';

export interface Party {
  /** The players who may act. Any others stay where they are, and part with what they hold to whoever comes. */
  readonly actors: readonly Id[];
  /** Whether the fallen may start again, as on a server. */
  readonly mayRespawn: boolean;
}
