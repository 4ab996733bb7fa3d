// A player's presentation settings, as the store keeps them and as a remote server sends them.
import { z } from 'zod';

export const preferencesSchema = z.object({
  colour: z.boolean().optional(),
  width: z.int().optional(),
  ascii: z.boolean().optional(),
  screenReader: z.boolean().optional(),
});
