// The native format: a world as JSON. Every importer produces this, and the store keeps it.
import { z } from 'zod';

const id = z.string().min(1);
const properties = z
  .record(z.string().min(1), z.union([z.boolean(), z.int32(), z.string()]))
  .describe('Values that rules and built-in verbs read. A missing one is 0, which is false.');

export const exitSchema = z.strictObject({
  to: id.describe('The room that it leads to.'),
  name: z.string().optional().describe('What players type. Defaults to the key.'),
  text: z.string().optional().describe('Shown on the way through.'),
  door: id.optional().describe('A thing that bars the way while "locked", and conceals it while "hidden".'),
  keys: z.array(id).optional().describe('Ids or names of items that some player on either side must hold.'),
  if: z.string().optional().describe('A condition, tested at each attempt.'),
  else: z.string().optional().describe('Shown when the way is shut.'),
});

const room = z.strictObject({
  name: z.string().optional().describe('The heading. Defaults to the id.'),
  text: z.string().optional().describe('The description.'),
  seen: z.boolean().optional().describe("Whether it is on every player's map from the start."),
  props: properties.optional(),
  exits: z.record(id, z.union([id, exitSchema])).optional(),
});

const thing = z.strictObject({
  kind: z.enum(['item', 'character', 'door']).optional().describe('Defaults to "item".'),
  name: z.string().optional().describe('Shown and typed. Defaults to the id.'),
  aliases: z.array(z.string().min(1)).optional().describe('Other names that players may type.'),
  text: z.string().optional().describe('Shown by "examine".'),
  in: id.optional().describe('The room or thing that holds it at the start. Without one, it is off the map.'),
  alsoIn: z.array(id).optional().describe('Other rooms from which it is seen and reached, until it is moved.'),
  carried: z.boolean().optional().describe('Whether each player starts with a copy.'),
  props: properties.optional(),
});

const trigger = z.string().min(1);

const rule = z.strictObject({
  on: z
    .union([trigger, z.array(trigger).min(1)])
    .describe('"start", "enter", "leave", a verb, "after VERB" or a phrase; or a list of them.'),
  at: id.optional().describe('The room where it applies, or the thing that it is about.'),
  if: z.string().optional().describe('A condition.'),
  do: z.string().optional().describe('Actions, separated by semicolons.'),
  else: z.string().optional().describe('Shown when no rule fired.'),
  once: z
    .union([z.boolean(), z.literal('player')])
    .optional()
    .describe('true: once in a game. "player": once for each player.'),
});

export const definitionSchema = z.strictObject({
  $schema: z.string().optional(),
  rushlight: z.literal(1).describe('The version of this format.'),
  title: z.string().optional(),
  blurb: z.string().optional().describe('A sentence or two for the lobby.'),
  featured: z.boolean().optional().describe('Whether the lobby lists it first.'),
  voice: z.enum(['classic', 'terse']).optional().describe('How the game is worded. Defaults to "classic".'),
  start: id.describe('The room where players begin.'),
  player: properties.optional().describe('The properties that each player starts with.'),
  redirects: z
    .record(z.string().min(1), z.string().min(1))
    .optional()
    .describe('Hands a built-in verb to phrases that start with another word, as in {"get": "pickup"}.'),
  rooms: z.record(id, room),
  things: z.record(id, thing).optional(),
  rules: z.array(rule).optional(),
});

export type WorldDefinition = z.infer<typeof definitionSchema>;
export type RoomDefinition = z.infer<typeof room>;
export type ExitDefinition = z.infer<typeof exitSchema>;
export type ThingDefinition = z.infer<typeof thing>;
export type RuleDefinition = z.infer<typeof rule>;
export type PropertiesDefinition = z.infer<typeof properties>;
