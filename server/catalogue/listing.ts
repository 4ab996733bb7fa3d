// A world that is on offer, as the host sees it.
import type { World } from '../world/world.ts';

export interface Listing {
  readonly worldId: string;
  readonly title: string;
  readonly format: string;
  readonly world: World;
  /** The native format's text. */
  readonly snapshot: string;
  /** The hash of `snapshot`, by which a game pins this version. */
  readonly worldHash: string;
}
