// A room's trader, who swaps one item for another.
import { printId, printString } from '../../world/language/printer.ts';
import { fold } from '../../world/text.ts';
import type { Id } from '../../world/world.ts';
import type { Draft } from '../draft.ts';
import { type Fields, memberOf } from '../reading/fields.ts';
import type { Json } from '../reading/json.ts';
import { NAME, type Shape } from '../reading/shapes.ts';
import { ONE_ITEM, want } from './items.ts';

const DEAL: Shape<{ wants: Json[]; offers: string }> = {
  expected: 'what a trader wants and offers',
  read(node) {
    const [asked, offered] = [memberOf(node, 'wants'), memberOf(node, 'offers')];
    const wants = asked && ONE_ITEM.read(asked);
    const offers = offered && NAME.read(offered);
    return wants && offers ? { wants, offers } : undefined;
  },
};

/** The trader is rules and not a character, as a "Characters" line would change the room's exact text. */
export function readTrader(draft: Draft, room: Fields, id: Id, wanted: Json[]): void {
  const deal = room.fitting('trader', DEAL);
  if (!deal) return;
  const [wants = ''] = want(deal.wants, wanted);
  const goods = printId(
    draft.addThing(draft.note({ name: deal.offers, props: { portable: true } }, room.placeOf('trader'))),
  );
  const payment = `FIND(ME, ${printString(wants)})`;
  const refuseIf = (condition: string, text: string): string => `IF(${condition}, REFUSE(${printString(text)}))`;
  const effect = [
    refuseIf("GET(HERE, 'traded')", 'The trader has nothing more to offer.'),
    refuseIf(`NOT ${payment} OR (X AND X != ${payment})`, `The trader wants the ${wants} for the ${deal.offers}.`),
    `PUT(${payment}, NOWHERE); PUT(${goods}, ME); SET(HERE, 'traded', TRUE)`,
    `SAY(${printString(`You trade the ${wants} for the ${deal.offers}.`)})`,
  ];
  draft.addRule({ on: ['trade X', `'give ${fold(wants)} to trader'`], at: id, do: effect.join('; ') }, room.node);
}
