// NAME.rules.json, which adds to the world beside it, whatever that world's format.
import { z } from 'zod';
import {
  definitionSchema,
  type ExitDefinition,
  exitSchema,
  type RoomDefinition,
  type ThingDefinition,
} from '../../world/definition.ts';
import { migrationFrom } from '../../world/migration/migration.ts';
import { upgradeParts } from '../../world/migration/upgrade.ts';
import type { FormatVersion } from '../../world/version.ts';
import { quote } from '../diagnostic.ts';
import type { Draft } from '../draft.ts';
import { parseJson } from '../reading/json.ts';
import type { Place, Source } from '../reading/source.ts';
import { conform, versionOf } from './conform.ts';
import { reportUpgrade } from './migrating.ts';
import { warnOfSlips } from './slips.ts';

const id = z.string().min(1);
const exitAmendments = z.record(id, z.union([id, exitSchema.partial()])).optional();
const roomAmendment = definitionSchema.shape.rooms.valueType.extend({ exits: exitAmendments });

export const rulesFileSchema = definitionSchema
  .omit({ start: true })
  .extend({ rooms: z.record(id, roomAmendment) })
  .partial();

type RoomAmendment = z.infer<typeof roomAmendment>;

/** Rules go after the world's own. A room, exit or thing that the world has already is amended, field by field. */
export function applyRulesFile(source: Source, draft: Draft): void {
  const { definition, report } = draft;
  const root = parseJson(source, report);
  const version = Math.max(versionOf(root) ?? 1, draft.writtenVersion) as FormatVersion;
  const given = conform(root, rulesFileSchema, version, draft);
  const isRoom = (id: string): boolean => draft.hasRoom(id) || own(given.rooms, id) !== undefined;
  reportUpgrade(upgradeParts(given, migrationFrom(version), isRoom), version, root, draft);

  const { $schema, rushlight } = definition;
  const { rooms = {}, things = {}, rules, goals, player, redirects, words, roles, endings, ...headings } = given;
  // Its `$schema` is that of a rules file, which the world is not.
  Object.assign(definition, headings, { $schema, rushlight });
  if (player) definition.player = draft.merge(definition.player, player);
  if (redirects) definition.redirects = { ...definition.redirects, ...redirects };
  if (words) definition.words = draft.merge(definition.words, words);
  if (roles) definition.roles = draft.merge(definition.roles, roles);
  if (endings) definition.endings = draft.merge(definition.endings, endings);
  if (goals) definition.goals = [...(definition.goals ?? []), ...goals];
  if (rules) definition.rules = [...(definition.rules ?? []), ...rules];

  for (const [id, room] of Object.entries(rooms)) {
    definition.rooms[id] = amendRoom(draft, own(definition.rooms, id), room, root);
  }
  const earlierThings = Object.keys(definition.things ?? {});
  for (const [id, thing] of Object.entries(things)) {
    definition.things ??= {};
    definition.things[id] = amend(draft, own(definition.things, id), thing);
  }
  warnOfSlips({ things, rules, earlierThings }, draft, root);
  if (Object.keys(rooms).length > 0) draft.expectRooms(Object.keys(definition.rooms).length, root);
}

function own<Value>(record: Record<string, Value> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

function amend<Part extends Pick<ThingDefinition, 'props'>>(
  draft: Draft,
  original: Part | undefined,
  changes: Part,
): Part {
  const props = changes.props ? draft.merge(original?.props, changes.props) : original?.props;
  return Object.assign(draft.merge(original, changes), { props });
}

function amendRoom(
  draft: Draft,
  original: RoomDefinition | undefined,
  changes: RoomAmendment,
  root: Place,
): RoomDefinition {
  const exits: Record<string, string | ExitDefinition> = { ...original?.exits };
  for (const [name, change] of Object.entries(changes.exits ?? {})) {
    const before = own(exits, name);
    const exit =
      typeof change === 'string' ? change : draft.merge(typeof before === 'string' ? { to: before } : before, change);
    if (leadsSomewhere(exit)) exits[name] = exit;
    else {
      const message = `The world has no exit ${quote(name)} here to amend, and a new one needs "to".`;
      draft.report.add('missing-field', draft.originOf(exit) ?? root, message);
    }
  }
  return Object.assign(amend<RoomAmendment>(draft, original, changes), { exits });
}

function leadsSomewhere(exit: string | Partial<ExitDefinition>): exit is string | ExitDefinition {
  return typeof exit === 'string' || exit.to !== undefined;
}
