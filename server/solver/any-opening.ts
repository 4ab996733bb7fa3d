// Proves a world lost however the dice fall in its opening, as they do wherever a code is rolled for each game.

import { Game } from '../engine/game.ts';
import { isAtAThing } from '../engine/triggers.ts';
import { fold } from '../world/text.ts';
import type { Rule, World } from '../world/world.ts';
import type { Analysis } from './analysis.ts';
import { aimedAtEnding, analyse } from './analysis.ts';
import type { Budget } from './budget.ts';
import type { Party } from './party.ts';

/**
 * The relaxed game begins before the opening, and may set off the opening's rules whenever it likes. That covers all
 * that any roll could bring about. `seat` gives a game in which the party has joined.
 */
export function isLostWhateverTheOpening(
  { statics: { world }, finish }: Analysis,
  seat: (world: World) => { game: Game; party: Party },
  budget: Budget,
): boolean {
  const atWill = (rule: Rule): Rule => {
    const triggers = rule.triggers.map((on) => (fold(on) === 'start' ? `'start ${rule.index}'` : on));
    const isOpening = triggers.some((on, index) => on !== rule.triggers[index]);
    return isOpening ? { ...rule, triggers, at: isAtAThing(world, rule) ? undefined : rule.at } : rule;
  };
  // Without its thing, a rule's other triggers would be read differently.
  const isPlain = (rule: Rule): boolean => rule.triggers.length === 1 || atWill(rule).at === rule.at;
  if (!world.rules.every(isPlain)) return false;
  const { game, party } = seat({ ...world, rules: [] });
  const whole = analyse({ ...world, rules: world.rules.map(atWill) }, budget);
  const { relaxation, statics } = finish === undefined ? whole : aimedAtEnding(whole, finish, budget);
  return !relaxation.propagate(new Game(statics.world, game.facts()), party, budget).mayWin;
}
