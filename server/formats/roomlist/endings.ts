// The ways in which authors make a room win or lose the game. The first that fits a room is taken.
import { printString } from '../../world/language/printer.ts';
import type { Ending } from '../../world/language/syntax.ts';
import type { Id } from '../../world/world.ts';
import type { Draft } from '../draft.ts';
import { type Fields, memberOf } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import { type Shape, TEXT } from '../reading/shapes.ts';
import { holds, ITEM_OR_ITEMS, ITEMS, ONE_ITEM, want } from './items.ts';

interface Test {
  readonly items: Json[];
  readonly passed?: string;
  readonly failed?: string;
}

function at<Value>(node: Json | undefined, path: readonly string[], shape: Shape<Value>): Value | undefined {
  const member = path.reduce((outer, name) => outer && memberOf(outer, name), node);
  return member && shape.read(member);
}

/** An object that has the items and the two texts at these paths. */
function test(shape: Shape<Json[]>, items: string[], passed: string[], failed: string[]): Shape<Test> {
  return {
    expected: 'items and texts',
    read(node) {
      const found = at(node, items, shape);
      return found && { items: found, passed: at(node, passed, TEXT), failed: at(node, failed, TEXT) };
    },
  };
}

const CONDITIONS = test(ONE_ITEM, ['win', 'item'], ['win', 'message'], ['lose', 'message']);
const WIN_CONDITION = test(ITEMS, ['win_items'], ['win_text'], ['no_win_text']);
const ONE_ITEM_TO_WIN = test(ITEM_OR_ITEMS, ['item'], [], []);
const LOSE_CONDITION = test(ITEMS, ['escape_items'], ['escape_text'], ['lose_text']);

const end = (ending: Ending, text?: string): string => `END('${ending}'${text ? `, ${printString(text)}` : ''})`;
const say = (text?: string): string => (text ? `SAY(${printString(text)})` : '');

export function readEnding(draft: Draft, room: Fields, id: Id, wanted: Json[]): void {
  const effect = effectOf(room, (items, passed, failed, joiner = 'AND') => {
    return `IF(${holds(want(items, wanted), joiner)}, ${passed}${failed && `, ${failed}`})`;
  });
  // Starting in a room is not entering it.
  if (effect) draft.addRule({ on: 'enter', at: id, if: 'FROM', do: effect }, room.node);
}

function effectOf(
  room: Fields,
  holding: (items: Json[], passed: string, failed: string, joiner?: 'AND' | 'OR') => string,
): string {
  const items = room.fitting('winning_items', ITEMS);
  if (items) return holding(items, end('won'), end('lost'));

  const anyOf = room.fitting('items_player_should_have', ITEM_OR_ITEMS);
  if (anyOf) return holding(anyOf, end('won'), end('lost'), 'OR');

  const both = room.fitting('conditions', CONDITIONS);
  if (both) return holding(both.items, end('won', both.passed), end('lost', both.failed));

  const toWin = room.fitting('win_condition', ITEMS);
  const toLose = room.fitting('lose_condition', ITEMS);
  const losing = toLose ? holding(toLose, end('lost'), '') : '';
  if (toWin || toLose) return toWin ? holding(toWin, end('won'), losing) : losing;

  const needed = room.fitting('winning', ITEMS) ?? room.fitting('win_condition', ONE_ITEM_TO_WIN)?.items;
  if (needed) return holding(needed, end('won'), '');

  const win = room.fitting('win_condition', WIN_CONDITION);
  if (win) return holding(win.items, end('won', win.passed), say(win.failed));

  const peril = room.fitting('lose_condition', LOSE_CONDITION);
  return peril ? holding(peril.items, say(peril.passed), end('lost', peril.failed)) : '';
}
