// Rules that can never fire, and tests that can never hold.

import { rulebookOf } from '../../engine/rulebook.ts';
import { readTrigger, type Trigger, timerKey } from '../../engine/triggers.ts';
import { quote } from '../../formats/diagnostic.ts';
import { directionOf, exitNamed, exitToward } from '../../parser/directions.ts';
import { contains, textOf } from '../../world/language/syntax.ts';
import { anyOf } from '../../world/rule-usage.ts';
import { firstWord, fold } from '../../world/text.ts';
import type { Id, Rule, World } from '../../world/world.ts';
import { cutsRuleShort, type Mistake, mistakeAt, nameInQuotes, nearSpelling } from './mistake.ts';
import type { WrittenRules } from './written-rules.ts';

/** What authors bring from other systems, and the trigger that they mean. No player would type these. */
const INVENTED: readonly (readonly [RegExp, string])[] = [
  [/^(?:(?:each|per|on|after each|after every) (?:turn|move)|every (?:move|command)|always|daemon)$/, 'every turn'],
  [/^(?:(?:each|every|on) tick|every (?:second|minute))$/, 'tick'],
  [/^(?:on[ _]?(?:enter|entry|arrival)|(?:enter|entering)[ _]room|first visit)$/, 'enter'],
  [/^(?:on[ _]?(?:leave|exit)|leaving[ _]room)$/, 'leave'],
  [/^(?:on[ _]?start|game[ _]start|when play begins|init)$/, 'start'],
];

export function* deadRules(written: WrittenRules): Generator<Mistake> {
  const { world, definition } = written;
  const whyAbsent = absences(written);
  /** By trigger and place: the first rule after which no other is tried. */
  const blockers = new Map<string, Rule>();
  const replaced = new Set(world.rules.filter(isUnconditional).flatMap((rule) => keysOf(world, rule, 'verb')));

  for (const rule of world.rules) {
    const path = ['rules', rule.index, 'on'];
    const triggers = rule.triggers.map((on) => readTrigger(world, rule, on));
    const isListed = Array.isArray(definition.rules?.[rule.index]?.on);
    const reasons = triggers.map(
      (trigger) => whyAbsent(rule, trigger) ?? whyBlocked(rule, trigger, blockers, replaced),
    );
    if (reasons.every(Boolean))
      yield { code: 'never-fires', path, message: `This rule can never fire: ${reasons[0]}.` };

    for (const [position, trigger] of triggers.entries()) {
      const on = rule.triggers[position] ?? '';
      const where = isListed ? [...path, position] : path;
      if (trigger.type === 'custom' && /^\d+$/.test(on)) {
        const message = `With a thing as its "at", ${quote(on)} is a verb, and a player who types it is asked what to ${on}. Write it as "'${on}'", or give the topic "choices", from version 3.`;
        yield { code: 'never-fires', path: where, message };
      }
      const instead = trigger.type === 'phrase' && !on.startsWith("'") ? whyNoTrigger(trigger.words) : undefined;
      if (instead)
        yield {
          code: 'never-fires',
          path: where,
          message: `${quote(on)} fires only if a player types those very words. ${instead}`,
        };
    }
    const bypass = triggers.map((trigger) => whyBypassed(world, rule, trigger)).find(Boolean);
    if (bypass) yield { code: 'bypassed-phrase', path, message: bypass };

    if (!isUnconditional(rule) || !rule.effect.some(cutsRuleShort)) continue;
    for (const key of keysOf(world, rule)) if (!blockers.has(key)) blockers.set(key, rule);
  }
}

const isUnconditional = ({ condition, once }: Rule): boolean => !condition && !once;

const keyAt = (key: string, at: Id | undefined): string => JSON.stringify([key, at]);

function keysOf(world: World, rule: Rule, type?: Trigger['type']): string[] {
  const triggers = rule.triggers.map((on) => readTrigger(world, rule, on));
  return triggers.flatMap((each) =>
    each.type !== 'invalid' && each.type === (type ?? each.type) ? keyAt(each.key, rule.at) : [],
  );
}

function whyBlocked(
  { at }: Rule,
  trigger: Trigger,
  blockers: ReadonlyMap<string, Rule>,
  replaced: ReadonlySet<string>,
): string | undefined {
  // The clock's rules do not stop one another.
  if (trigger.type === 'invalid' || trigger.type === 'clock') return undefined;
  const here = (key: string): string[] => [keyAt(key, at), keyAt(key, undefined)];
  if (trigger.type === 'after' && here(trigger.verb).some((key) => replaced.has(key))) {
    return `a rule on ${quote(trigger.verb)} always acts in that verb's place, so the verb itself never succeeds`;
  }
  const words = trigger.type === 'phrase' ? trigger.words.split(' ', 10) : [];
  const openings = words.map((_, index) => `'${words.slice(0, index + 1).join(' ')}' *`);
  const blocker = [trigger.key, ...openings]
    .flatMap(here)
    .map((key) => blockers.get(key))
    .find(Boolean);
  return (
    blocker && `an earlier rule, on ${quote(blocker.triggers[0] ?? '')}, has no condition and always stops the rest`
  );
}

/** Why what a rule is `at` is never there for its trigger, if it never is. */
function absences(written: WrittenRules): (rule: Rule, trigger: Trigger) => string | undefined {
  const { world } = written;
  const mayBePlaced = anyOf([
    world.carried,
    [...world.routes.keys(), ...world.seenFrom.keys()],
    ...written.broughtIntoPlay(),
  ]);
  const started = written.timersStarted();

  return ({ at }, trigger) => {
    if (trigger.type === 'clock') {
      if (trigger.timer === undefined || started.has(trigger.timer)) return undefined;
      const near = nearSpelling(trigger.timer, [...started]);
      return `no rule starts the timer ${quote(trigger.timer)}${near ? `, though one starts ${quote(near)}` : ''}`;
    }
    const entity = world.entities.get(at ?? '');
    if (!entity) return undefined;
    const name = nameInQuotes(world, entity.id);
    if (entity.kind === 'room') {
      const isStart = trigger.type === 'moment' && trigger.key === 'start';
      const starts = [world.start, ...[...world.roles.values()].map(({ start }) => start)];
      return isStart && !starts.includes(entity.id) ? `players start elsewhere than in ${name}` : undefined;
    }
    if (entity.place === undefined && !world.sides.has(entity.id) && !mayBePlaced(entity.id)) {
      return `${name} has no "in", and no rule brings it into play`;
    }
    const isHiddenForGood =
      entity.props.get('hidden') && !written.maySet(entity.id, 'hidden') && !mayBePlaced(entity.id);
    return isHiddenForGood && trigger.type !== 'moment' ? `${name} is hidden, and no rule reveals it` : undefined;
  };
}

function whyNoTrigger(words: string): string | undefined {
  const meant = INVENTED.find(([spelling]) => spelling.test(words))?.[1];
  return meant && `The trigger is ${quote(meant)}.`;
}

/** A phrase that is one spelling of a command, and that is meant to stand in its way. */
function whyBypassed(world: World, rule: Rule, trigger: Trigger): string | undefined {
  if (trigger.type !== 'phrase' || trigger.open) return undefined;
  const [word, rest] = firstWord(trigger.words);
  const isAnObstacle =
    rule.refusal || contains(rule.effect, (node) => node.type === 'action' && ['REFUSE', 'END'].includes(node.name));
  if (!isAnObstacle) return undefined;

  const way = word === 'go' || word === 'walk' ? rest : trigger.words;
  const room = world.entities.get(world.entities.get(rule.at ?? '')?.place ?? rule.at ?? '');
  const direction = directionOf(way);
  const rooms = rule.at === undefined ? (direction ? [...world.entities.values()] : []) : [room ?? { exits: [] }];
  const isOpenExit = rooms.some(({ exits }) => {
    const exit = exitNamed(exits, way) ?? (direction === undefined ? undefined : exitToward(exits, direction));
    return exit && !exit.condition && exit.door === undefined && exit.keys.length === 0;
  });
  const only = `${quote(trigger.words)} fires only when it is typed just so`;
  if (isOpenExit)
    return `${only}, and players can take that exit in other words. Give the exit an "if", or put the rule on "go" or "leave".`;

  const thing = ['get', 'take'].includes(word) ? world.entities.get(world.thingByName.get(rest) ?? '') : undefined;
  if (!thing?.props.get('portable') || world.redirects.has('get')) return undefined;
  return `${only}, and not for "pick up" or "get all". Put the rule on "get", with "at": ${quote(thing.id)}.`;
}

export function* strayTimers(written: WrittenRules): Generator<Mistake> {
  const { rules, clockRules } = rulebookOf(written.world);
  const started = written.timersStarted();
  const unstarted = [...clockRules.keys()].map((key) => firstWord(key)[1]).filter((name) => !started.has(name));
  for (const site of written.calls('START')) {
    const name = fold(textOf(site.node.args[0]) ?? '');
    // A slip between the two names has been reported at the rule.
    if (rules.has(timerKey(name)) || clockRules.has(timerKey(name)) || nearSpelling(name, unstarted)) continue;
    yield mistakeAt(
      site,
      'never-fires',
      `The timer ${quote(name)} is started here, but no rule is on ${quote(timerKey(name))}.`,
    );
  }
}

/** `WAY = 'nroth'`, `VERB = 'take'` and `WORDS = 'Open'`. */
export function* impossibleTests({ world, comparisons }: WrittenRules): Generator<Mistake> {
  const { verbs, wholePhrases, openPhrases } = rulebookOf(world);
  const phrases = [...wholePhrases.values(), ...[...openPhrases.values()].flat()].map(({ words }) => words);
  const verbNames = new Set([...phrases, ...verbs.map(({ name, words }) => (name.includes(' ') ? words[0] : name))]);
  const ways = new Set([...world.entities.values()].flatMap(({ exits }) => exits.map(({ name }) => name)));

  function whyNever(binding: string, text: string): string | undefined {
    const guess = (meant: string | undefined): string => (meant ? ` Did you mean ${quote(meant)}?` : '');
    if (binding === 'WORDS') return text === text.toLowerCase() ? undefined : 'it is always in lower case.';
    if (binding === 'WAY') {
      return ways.has(text)
        ? undefined
        : `no exit has that name.${guess(directionOf(text) === text ? undefined : (directionOf(text) ?? nearSpelling(text, [...ways])))}`;
    }
    if (binding !== 'VERB' || verbNames.has(text)) return undefined;
    return `no verb has that name.${guess(verbs.find(({ words }) => words.includes(text))?.name ?? nearSpelling(text, [...verbNames]))}`;
  }

  for (const site of comparisons.filter(({ node }) => ['=', '!='].includes(node.operator))) {
    const { left, right } = site.node;
    const [binding, literal] = left.type === 'binding' ? [left, right] : [right, left];
    const text = textOf(literal);
    const reason = binding.type === 'binding' && text !== undefined ? whyNever(binding.name, text) : undefined;
    if (reason && binding.type === 'binding') {
      yield mistakeAt(
        { ...site, node: literal },
        'never-true',
        `${binding.name} can never be ${quote(text ?? '')}: ${reason}`,
      );
    }
  }
}
