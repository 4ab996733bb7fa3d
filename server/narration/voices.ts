// The voices that a world may choose.
import type { World } from '../world/world.ts';
import { classic } from './classic.ts';
import { terse } from './terse.ts';
import type { Voice } from './voice.ts';

const VOICES: Record<World['voice'], Voice> = { classic, terse };

export const voiceOf = (world: World): Voice => VOICES[world.voice];
