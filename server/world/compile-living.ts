// Compiles the parts of a world that change with time or with who is looking: darkness, text that depends on the game, routes, topics and goals.

import type { ChoiceDefinition, ThingDefinition, WorldDefinition } from './definition.ts';
import type { Path } from './flaw.ts';
import type { Expression } from './language/syntax.ts';
import { WORLD_LIMITS } from './limits.ts';
import type { Linker } from './linker.ts';
import { plainLine, squeeze, wordsOf } from './text.ts';
import type { Choice, Darkness, Id, Living, Passage, Route, Topic } from './world.ts';

const ALWAYS: Expression = { type: 'literal', value: 1, offset: 0 };

export function compileLiving(linker: Linker, definition: WorldDefinition): Living {
  const prose = new Map<Id, Passage[]>();
  const darkness = new Map<Id, Darkness>();
  for (const [id, { text, dark, darkText = '' }] of Object.entries(definition.rooms)) {
    if (Array.isArray(text)) prose.set(id, linker.prose(text, ['rooms', id, 'text']));
    if (!dark) continue;
    const condition = dark === true ? undefined : linker.question(dark, ['rooms', id, 'dark'], 'DARK');
    darkness.set(id, {
      condition: condition ?? ALWAYS,
      text: linker.prose(darkText, ['rooms', id, 'darkText']),
    });
  }

  const routes = new Map<Id, Route>();
  const topics = new Map<Id, Topic[]>();
  const shrugs = new Map<Id, Passage[]>();
  const fuelled = new Set<Id>();
  const burningAtStart: Id[] = [];
  const conversations = new Conversations(linker, definition.rules?.length ?? 0);
  for (const [id, thing] of Object.entries(definition.things ?? {})) {
    if (Array.isArray(thing.text)) prose.set(id, linker.prose(thing.text, ['things', id, 'text']));
    if (thing.route) routes.set(id, compileRoute(linker, id, thing.route, thing.in));
    if (thing.topics || thing.shrug) topics.set(id, conversations.topicsOf(id, thing));
    if (thing.shrug) shrugs.set(id, linker.prose(thing.shrug, ['things', id, 'shrug']));
    if (thing.props?.fuel === undefined) continue;
    fuelled.add(id);
    if (thing.props.lit) burningAtStart.push(id);
  }

  const goals = (definition.goals ?? []).map((goal, index) => ({
    text: linker.line(goal.text, ['goals', index, 'text']),
    hints: (goal.hints ?? []).map((hint, position) => linker.line(hint, ['goals', index, 'hints', position])),
    done: linker.question(goal.done, ['goals', index, 'done']) ?? ALWAYS,
    condition: linker.question(goal.if, ['goals', index, 'if']),
  }));
  const { pace, players = 1 } = definition;
  return {
    paceSeconds: pace,
    fewestPlayers: players,
    prose,
    darkness,
    routes,
    topics,
    menus: conversations.menus,
    shrugs,
    fuelled,
    burningAtStart,
    goals,
  };
}

function compileRoute(linker: Linker, id: Id, rooms: readonly Id[], start: Id | undefined): Route {
  for (const [index, room] of rooms.entries()) linker.refer(room, ['things', id, 'route', index], 'room');
  return { rooms, firstLeg: start === undefined ? -1 : rooms.indexOf(start) };
}

/** Topics and choices fire like rules, and are numbered after the rules, in the order in which they are written. */
class Conversations {
  readonly menus = new Map<number, Choice[]>();
  readonly #linker: Linker;
  #ruleCount: number;

  constructor(linker: Linker, ruleCount: number) {
    this.#linker = linker;
    this.#ruleCount = ruleCount;
  }

  topicsOf(id: Id, { topics = [] }: ThingDefinition): Topic[] {
    return topics.map((topic, position) => {
      const path = ['things', id, 'topics', position];
      const about = topic.about.map(wordsOf);
      if (about.includes(''))
        this.#linker.report('bad-argument', 'A topic needs a word to ask about.', [...path, 'about']);
      const name = squeeze(plainLine(topic.about[0] ?? ''));
      return { name, about, isSecret: topic.secret ?? false, ...this.#answer(id, topic, path, false) };
    });
  }

  /** What follows a private answer is private too. */
  #answer(at: Id, answer: Omit<ChoiceDefinition, 'say'>, path: Path, isPrivate: boolean): Omit<Choice, 'say'> {
    const linker = this.#linker;
    const text = linker.prose(answer.text, [...path, 'text']);
    const written = { ...answer, on: [], at, private: isPrivate || answer.private };
    const rule = linker.rule(written, this.#ruleCount++, path, linker.question(answer.if, [...path, 'if']));
    const choices = (answer.choices ?? []).map((choice, position) => {
      const inner = [...path, 'choices', position];
      return {
        say: linker.line(choice.say, [...inner, 'say']),
        ...this.#answer(at, choice, inner, rule.isPrivate === true),
      };
    });
    if (choices.length > WORLD_LIMITS.choices)
      linker.report('bad-argument', `This list passes the limit of ${WORLD_LIMITS.choices} choices.`, [
        ...path,
        'choices',
      ]);
    if (choices.length > 0) this.menus.set(rule.index, choices);
    return { text, rule };
  }
}
