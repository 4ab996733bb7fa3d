// The native format: a world as JSON. Every importer produces this, and the store keeps it.

import { z } from 'zod';
import { ENDINGS } from './language/syntax.ts';
import { plainLine } from './text.ts';
import { FORMAT_VERSIONS } from './version.ts';

const MOST_PLAYERS_NEEDED = 16;

/** In UTF-16 units, of which one emoji can take many. */
const LONGEST_EMBLEM = 16;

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
  by: id.optional().describe('A vehicle. The exit can be taken only aboard it.'),
  via: id.optional().describe('A thing, or just a word, that "climb" and "enter" take this exit by.'),
});

const prose = z.union([
  z.string(),
  z.array(
    z.union([
      z.string(),
      z.strictObject({
        if: z.string().describe('A condition, tested for each reader.'),
        text: z.string(),
        else: z.string().optional(),
      }),
    ]),
  ),
]);

const room = z.strictObject({
  name: z.string().optional().describe('The heading. Defaults to the id.'),
  text: prose.optional().describe('The description: text, or a list of parts that are joined with a space.'),
  seen: z.boolean().optional().describe("Whether it is on every player's map from the start."),
  props: properties.optional(),
  exits: z.record(id, z.union([id, exitSchema])).optional(),
  dark: z.union([z.boolean(), z.string()]).optional().describe('true, or a condition. A lit thing lights it for all.'),
  darkText: prose.optional().describe('Shown in place of its text while it is dark.'),
});

const advice = {
  hint: z.string().optional().describe('A nudge that "hint" gives before it gives the command.'),
  clue: id.optional().describe('A thing that tells the player what to type. Hints lead there first.'),
};

const trigger = z.string().min(1);

const rule = z.strictObject({
  on: z
    .union([trigger, z.array(trigger).min(1)])
    .describe(
      '"start", "enter", "leave", "before", "every turn", "tick", "timer NAME", a verb, "after VERB" or a phrase; or a list of them.',
    ),
  at: id.optional().describe('The room where it applies, or the thing that it is about.'),
  if: z.string().optional().describe('A condition.'),
  do: z
    .union([z.string(), z.array(z.union([z.string(), z.strictObject({ say: z.string() })]))])
    .optional()
    .describe('Actions, separated by semicolons or as a list. In a list, {"say": TEXT} needs no quoting.'),
  else: z.string().optional().describe('Shown when no rule fired.'),
  once: z
    .union([z.boolean(), z.literal('player')])
    .optional()
    .describe('true: once in a game. "player": once for each player.'),
  private: z.boolean().optional().describe('Whether all that it says is for the actor alone.'),
  ...advice,
});

const lastChoice = z.strictObject({
  say: z.string().min(1).describe('What the player picks from the numbered list.'),
  text: prose.optional().describe('The answer. With no quotation marks of its own, it is shown as speech.'),
  if: z.string().optional().describe('A condition on which it is offered.'),
  do: rule.shape.do,
  once: rule.shape.once,
  private: rule.shape.private,
  ...advice,
});

export interface ChoiceDefinition extends z.infer<typeof lastChoice> {
  choices?: ChoiceDefinition[];
}

const choice: z.ZodType<ChoiceDefinition> = lastChoice.extend({
  get choices() {
    return z.array(choice).optional().describe('What the player may say next.');
  },
});

const topic = z.strictObject({
  about: z.array(z.string().min(1)).min(1).describe('Phrases that bring it up. "talk to" names the first.'),
  text: prose.describe('The answer. With no quotation marks of its own, it is shown as speech.'),
  if: z.string().optional().describe('A condition on which it is open.'),
  do: rule.shape.do,
  once: rule.shape.once,
  secret: z.boolean().optional().describe('Whether "talk to" leaves it out.'),
  private: rule.shape.private,
  choices: z.array(choice).optional().describe('What the player may say next.'),
  ...advice,
});

const thing = z.strictObject({
  kind: z.enum(['item', 'character', 'door']).optional().describe('Defaults to "item".'),
  name: z.string().optional().describe('Shown and typed. Defaults to the id.'),
  aliases: z.array(z.string().min(1)).optional().describe('Other names that players may type.'),
  text: prose.optional().describe('Shown by "examine": text, or a list of parts that are joined with a space.'),
  in: id.optional().describe('The room or thing that holds it at the start. Without one, it is off the map.'),
  alsoIn: z.array(id).optional().describe('Other rooms from which it is seen and reached, until it is moved.'),
  carried: z
    .union([z.boolean(), id])
    .optional()
    .describe("true: each player starts with a copy. A role's id: each holder of that role does."),
  private: z.boolean().optional().describe('Whether all that it says or shows is for the actor alone.'),
  props: properties.optional(),
  route: z.array(id).min(1).optional().describe('Rooms. It moves one along at each tick, round and round.'),
  topics: z.array(topic).optional().describe('What it can be asked about. The first that is open and fits answers.'),
  shrug: prose.optional().describe('What it says to a topic that it does not have.'),
});

const goal = z.strictObject({
  text: z.string().min(1),
  done: z.string().min(1).describe('A condition on which it is met.'),
  if: z.string().optional().describe('A condition on which it is listed.'),
  hints: z.array(z.string().min(1)).optional().describe('Nudges towards it, from the gentlest up.'),
});

const role = z.strictObject({
  name: z.string().optional().describe('Defaults to the id.'),
  briefing: prose.optional().describe('Shown to its holder alone, on taking it.'),
  start: id.optional().describe("The room where its holder begins. Defaults to the world's."),
  most: z.int32().min(1).optional().describe('How many may hold it at once. Without it, any number.'),
  props: properties.optional(),
});

const ending = z.strictObject({
  title: z.string().optional().describe('Defaults to the id.'),
  text: prose.optional().describe('Shown to the whole party.'),
  outcome: z.enum(ENDINGS).optional().describe('Defaults to "won".'),
});

const cover = z.strictObject({
  colour: z
    .string()
    .regex(/^#[0-9a-fA-F]{6}$/)
    .describe('a colour such as "#1f6f8b"')
    .optional(),
  emblem: z
    .string()
    .max(LONGEST_EMBLEM)
    .refine((text) => [...new Intl.Segmenter().segment(plainLine(text))].length === 1)
    .describe('one character')
    .optional(),
});

/** The keys of the latest version. An older file fits it too, and migration/steps.ts says which keys it lacks. */
export const definitionSchema = z.strictObject({
  $schema: z.string().optional(),
  rushlight: z.literal(FORMAT_VERSIONS).describe('The version of this format, which selects its keys and its words.'),
  title: z.string().optional(),
  blurb: z.string().optional().describe('A sentence or two for the lobby.'),
  author: z.string().optional().describe('Shown by "about", and in the lobby.'),
  version: z.string().optional().describe('The version of this world, for "about".'),
  licence: z.string().optional().describe('The terms on which it may be shared, for "about".'),
  minutes: z.int().min(1).max(100_000).optional().describe('About how long it takes to play.'),
  cover: cover.optional().describe('How the lobby draws it.'),
  featured: z.boolean().optional().describe('Whether the lobby lists it first.'),
  voice: z.enum(['classic', 'terse']).optional().describe('How the game is worded. Defaults to "classic".'),
  exactWording: z
    .boolean()
    .optional()
    .describe(
      'Whether go, get, drop and attack are refused only in a published format’s words. Version 1 defaults to true.',
    ),
  start: id.describe('The room where players begin.'),
  player: properties.optional().describe('The properties that each player starts with.'),
  redirects: z
    .record(z.string().min(1), z.string().min(1))
    .optional()
    .describe('Hands a built-in verb to phrases that start with another word, as in {"get": "pickup"}.'),
  players: z.int().min(1).max(MOST_PLAYERS_NEEDED).optional().describe('The fewest who can win it.'),
  pace: z.int().min(1).max(3600).optional().describe('On a server, the seconds after which the clock moves by itself.'),
  words: z
    .record(z.string().min(1), z.array(z.string().min(1)))
    .optional()
    .describe('More spellings of a verb or a direction, as in {"get": ["filch", "nab"]}.'),
  wordLength: z.int().min(1).max(100).optional().describe('How many letters of each word count.'),
  sharedScore: z.boolean().optional().describe('Whether the party has one score.'),
  roles: z.record(id, role).optional().describe('The parts that players are given as they join, in this order.'),
  endings: z
    .record(id, ending)
    .optional()
    .describe("The ways in which FINISH('ID') ends the story for the whole party."),
  goals: z.array(goal).optional(),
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
export type ProseDefinition = z.infer<typeof prose>;
