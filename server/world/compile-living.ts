// Compiles the parts of a world that change with time or with who is looking: darkness, text that depends on the game, routes, topics and goals.
import type { ProseDefinition, ThingDefinition, WorldDefinition } from './definition.ts';
import type { Path } from './flaw.ts';
import type { Expression } from './language/syntax.ts';
import type { Linker } from './linker.ts';
import { plainLine, plainText, squeeze, wordsOf } from './text.ts';
import type { Darkness, Id, Living, Passage, Route, Topic } from './world.ts';

const ALWAYS: Expression = { type: 'literal', value: 1, offset: 0 };

export function compileLiving(linker: Linker, definition: WorldDefinition): Living {
  const prose = new Map<Id, Passage[]>();
  const darkness = new Map<Id, Darkness>();
  for (const [id, { text, dark, darkText = '' }] of Object.entries(definition.rooms)) {
    if (Array.isArray(text)) prose.set(id, compileProse(linker, text, ['rooms', id, 'text']));
    if (!dark) continue;
    const condition = dark === true ? undefined : linker.question(dark, ['rooms', id, 'dark'], 'DARK');
    darkness.set(id, {
      condition: condition ?? ALWAYS,
      text: compileProse(linker, darkText, ['rooms', id, 'darkText']),
    });
  }

  const routes = new Map<Id, Route>();
  const topics = new Map<Id, Topic[]>();
  const fuelled = new Set<Id>();
  const burningAtStart: Id[] = [];
  // A topic fires like a rule, and is numbered after the rules.
  let ruleCount = definition.rules?.length ?? 0;
  for (const [id, thing] of Object.entries(definition.things ?? {})) {
    if (Array.isArray(thing.text)) prose.set(id, compileProse(linker, thing.text, ['things', id, 'text']));
    if (thing.route) routes.set(id, compileRoute(linker, id, thing.route, thing.in));
    if (thing.topics) {
      topics.set(id, compileTopics(linker, id, thing.topics, ruleCount));
      ruleCount += thing.topics.length;
    }
    if (thing.props?.fuel === undefined) continue;
    fuelled.add(id);
    if (thing.props.lit) burningAtStart.push(id);
  }

  const goals = (definition.goals ?? []).map((goal, index) => ({
    text: squeeze(plainLine(goal.text)),
    done: linker.question(goal.done, ['goals', index, 'done']) ?? ALWAYS,
    condition: linker.question(goal.if, ['goals', index, 'if']),
  }));
  const { pace, players = 1 } = definition;
  return { paceSeconds: pace, fewestPlayers: players, prose, darkness, routes, topics, fuelled, burningAtStart, goals };
}

function compileProse(linker: Linker, prose: ProseDefinition, path: Path): Passage[] {
  return [prose].flat().map((part, index) => {
    if (typeof part === 'string') return { text: plainText(part), otherwise: '' };
    const condition = linker.question(part.if, [...path, index, 'if']);
    return { condition, text: plainText(part.text), otherwise: plainText(part.else ?? '') };
  });
}

function compileRoute(linker: Linker, id: Id, rooms: readonly Id[], start: Id | undefined): Route {
  for (const [index, room] of rooms.entries()) linker.refer(room, ['things', id, 'route', index], 'room');
  return { rooms, firstLeg: start === undefined ? -1 : rooms.indexOf(start) };
}

function compileTopics(linker: Linker, id: Id, topics: NonNullable<ThingDefinition['topics']>, first: number): Topic[] {
  return topics.map((topic, position) => {
    const path = ['things', id, 'topics', position];
    const about = topic.about.map(wordsOf);
    if (about.includes('')) linker.report('bad-argument', 'A topic needs a word to ask about.', [...path, 'about']);
    return {
      name: squeeze(plainLine(topic.about[0] ?? '')),
      about,
      text: compileProse(linker, topic.text, [...path, 'text']),
      isSecret: topic.secret ?? false,
      rule: linker.rule(
        { ...topic, on: [], at: id },
        first + position,
        path,
        linker.question(topic.if, [...path, 'if']),
      ),
    };
  });
}
