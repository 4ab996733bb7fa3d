// A player's presentation settings, as the store keeps them.
import { z } from 'zod';
import type { Preferences } from '../protocol/messages.ts';

export const preferencesSchema = z.object({
  colour: z.boolean().optional(),
  width: z.int().optional(),
  ascii: z.boolean().optional(),
  screenReader: z.boolean().optional(),
});

export function readPreferences(json: string): Preferences {
  return preferencesSchema.parse(JSON.parse(json));
}
