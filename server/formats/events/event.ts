// One event, as a native rule.
import type { RuleDefinition } from '../../world/definition.ts';
import { parseCondition, parseEffect } from '../../world/language/parser.ts';
import { printExpression } from '../../world/language/printer.ts';
import { RuleSyntaxError } from '../../world/language/scanner.ts';
import { type Call, conjuncts, contains, type Dialect, type Expression } from '../../world/language/syntax.ts';
import { fold } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import { quote } from '../diagnostic.ts';
import { type Fields, looseKey } from '../reading/fields.ts';
import { placeWithin } from '../reading/json.ts';
import { FLAG, NAME, TEXT } from '../reading/shapes.ts';
import type { Place } from '../reading/source.ts';
import type { Report } from '../report.ts';
import { EVENTS_DIALECT, WORLD_ACTIONS } from './dialect.ts';
import { constantOf, Lowering, rollsDice, type Setting } from './lowering.ts';

type Action = Call<'action', string>;

const INPUT = 'onuserinput';

const MOMENTS: ReadonlyMap<string, string> = new Map([
  ['ongamestart', 'start'],
  ['onenterroom', 'enter'],
  ['onleaveroom', 'leave'],
]);

/**
 * Nothing, for an event that can never fire. `answered` gathers the prompts that have failure text for good, as the
 * first such text hides all later ones.
 */
export function readEvent(
  report: Report,
  fields: Fields,
  setting: Setting,
  answered: Set<string>,
): RuleDefinition | undefined {
  const label = ['event', fields.optional('ID', TEXT), fields.optional('NAME', TEXT)].filter(Boolean).join(' ');
  const placeIn = (field: string, offset: number): Place => placeWithin(fields.placeOf(field), offset);
  const lowering = (field: string): Lowering =>
    new Lowering(setting, (offset, message) =>
      report.add('unused-id', () => placeIn(field, offset), `${message}, in ${label}.`),
    );

  function parse<Tree>(field: string, parser: (source: string, dialect: Dialect) => Tree): Tree | undefined {
    try {
      return parser(fields.optional(field, TEXT) ?? '', EVENTS_DIALECT);
    } catch (error) {
      if (!(error instanceof RuleSyntaxError)) throw error;
      report.add('rule-syntax', placeIn(field, error.offset), `In ${label}: ${error.message}`);
      return undefined;
    }
  }

  const condition = parse('CONDITION', parseCondition);
  const actions = (parse('COMMAND', parseEffect) ?? []).filter((statement) => statement.type === 'action');
  const usesX = contains(condition ? [condition, ...actions] : actions, (node) => node.type === 'binding');
  const on = readTrigger(report, fields, label, usesX);
  const isOneUse = fields.optional('IS_ONE_USE', FLAG);
  const failure = fields.optional('FAILED_DESCRIPTION', TEXT);
  fields.warnOfUnused();
  if (on === undefined) return undefined;

  const refusal = on.startsWith("'") && !answered.has(on) ? failure || undefined : undefined;
  if (refusal && !isOneUse) answered.add(on);
  const changesWorld = actions.some(({ name }) => WORLD_ACTIONS.has(name));
  return {
    on,
    // Failure text is shown in every room, so such an event cannot be filed under one.
    at: condition && !refusal ? onlyRoomOf(condition, setting) : undefined,
    if: condition && printExpression(lowering('CONDITION').value(condition)),
    do: printActions(actions, lowering('COMMAND'), on === 'start') || undefined,
    else: refusal,
    once: isOneUse && on !== 'start' ? changesWorld || 'player' : undefined,
  };
}

function readTrigger(report: Report, fields: Fields, label: string, usesX: boolean): string | undefined {
  const type = fields.required('TRIGGER_TYPE', NAME);
  const prompt = fields.optional('TEXT_PROMPT', TEXT) ?? '';
  if (type === undefined) return undefined;
  const isInput = looseKey(type) === INPUT;
  const words = fold(prompt);
  if (isInput && words) return usesX || /\s$/.test(prompt) ? `'${words} *'` : `'${words}'`;

  const moment = MOMENTS.get(looseKey(type));
  if (moment) return moment;
  const problem = isInput ? 'its prompt is empty' : `the trigger ${quote(type)} is not known`;
  report.add(
    'dead-event',
    fields.placeOf(isInput ? 'TEXT_PROMPT' : 'TRIGGER_TYPE'),
    `This ${label} never fires: ${problem}.`,
  );
  return undefined;
}

/** The room outside which a condition cannot hold. Filed under it, an event costs nothing anywhere else. */
function onlyRoomOf(condition: Expression, { rooms }: Setting): Id | undefined {
  // Skipping a roll would change every roll after it.
  if (rollsDice(condition)) return undefined;
  const numbers = conjuncts(condition).map((part) =>
    part.type === 'query' && part.name === 'IN_ROOM' ? constantOf(part.args[0]) : undefined,
  );
  return rooms.get(numbers.find((number) => number !== undefined) ?? -1)?.id;
}

/** At the start, only the first player sets the world out, or each arrival would put the items back. */
function printActions(actions: readonly Action[], lowering: Lowering, isStart: boolean): string {
  const print = (action: Action): string =>
    isStart && WORLD_ACTIONS.has(action.name) ? `IF(FIRST, ${lowering.action(action)})` : lowering.action(action);
  return actions.map(print).join('; ');
}
