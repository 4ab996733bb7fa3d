// Tries one verb on all that it can name, in seeded games with no rules, and compares the engine with the solver's model.

import { perceive } from '../../../server/engine/perception.ts';
import { roomOf } from '../../../server/engine/players.ts';
import { OF_GAME } from '../../../server/engine/records.ts';
import { exitsOf, isInside } from '../../../server/engine/surroundings.ts';
import { Budget } from '../../../server/solver/budget.ts';
import { isOpenWay, modelOf } from '../../../server/solver/model/model.ts';
import { ALWAYS, all, leavesOf, PLACE } from '../../../server/solver/model/operators.ts';
import { alwaysRelevant, readsOfLeaf } from '../../../server/solver/model/relevance.ts';
import { VariableIndex } from '../../../server/solver/model/variables.ts';
import { inScope, isModelled, successOf } from '../../../server/solver/model/verbs.ts';
import { testOf } from '../../../server/solver/relaxation/state-tests.ts';
import { play } from '../../../server/solver/search/moves.ts';
import { ME } from '../../../server/world/rule-usage.ts';
import { alone, worldOf } from '../../support/table.ts';
import { chooser } from './random-worlds.ts';

const GAMES = 150;
const ITEMS = ['key', 'bun', 'orb', 'box'];

/** `properties` are those that the engine has been seen to ask about, so a new one is drawn without being listed. */
function randomGame(verb, seed, properties) {
  const { pick, chance } = chooser(seed);
  const value = (name) => (name === 'key' ? pick(ITEMS) : pick([1, 1, 2]));
  const props = () => Object.fromEntries(properties.filter(() => chance(35)).map((name) => [name, value(name)]));
  const things = {
    gate: { kind: 'door', props: props() },
    troll: { kind: 'character', in: pick(['hall', 'hall', 'yard']), props: props() },
  };
  for (const id of ITEMS) things[id] = { in: pick(['hall', 'hall', ...Object.keys(things).slice(1)]), props: props() };
  const exits = { north: { to: 'yard', door: 'gate' }, east: { to: 'yard', keys: ['key'] }, south: 'yard' };
  // What no rule can set is settled before the search, which is a second way to be wrong.
  const meddling = { on: 'meddle X', do: properties.map((name) => `SET(X, '${name}', Y)`).join('; ') || 'STOP' };
  const rules = seed % 2 === 0 ? [meddling] : [];
  const rooms = { hall: { exits }, yard: {} };
  if (verb.topicAfter || chance(50)) {
    rooms.hall.dark = chance(25);
    things.troll.topics = [{ about: ['rain'], text: 'Wet.', if: "NOT GET(bun, 'lit')", once: chance(50) }];
  }
  // A thing that is not portable comes to be held only by a rule.
  const held = ITEMS.filter(() => chance(45));
  for (const id of held) rules.push({ on: 'seize', do: `TAKE(${id})` });
  const ana = alone(worldOf({ rushlight: 2, rooms, things, rules, player: props() }), seed);
  for (const id of held) ana.game.put(id, ana.id);
  ana.game.settle();
  return ana;
}

function* commandsOf(game, actor, verb) {
  const fillings = (slot) => (slot ? [...new Set(slot.scope(perceive(game, actor)).flat())] : ['']);
  const ways = exitsOf(game, roomOf(game, actor)).map(({ name }) => name);
  const words = verb.takesWord === 'exit' ? ways : [verb.topicAfter ? 'rain' : ''];
  for (const x of fillings(verb.x).filter((id) => !game.isPlayer(id))) {
    const ys = [...(verb.y?.optional?.(game, x) ? [''] : []), ...fillings(verb.y)];
    for (const y of ys.filter((id) => !game.isPlayer(id))) for (const word of words) yield { verb, x, y, word };
  }
}

function isMet(precondition, game, actor) {
  if ('parts' in precondition)
    return precondition.parts[precondition.type === 'all' ? 'every' : 'some']((part) => isMet(part, game, actor));
  if (precondition.type === 'in') return roomOf(game, actor) === precondition.room;
  if (precondition.type === 'held') return isInside(game, precondition.thing, actor);
  if (precondition.type === 'near' || precondition.type === 'seen')
    return [...perceive(game, actor).withinReach, ...perceive(game, actor).heldBySleepers].includes(precondition.thing);
  return testOf(precondition)?.(game, { actors: [actor], mayRespawn: false }) ?? true;
}

/** What the solver believes of one command: what it takes, and what may follow. */
function beliefAbout({ statics, operators }, game, actor, { verb, x, y, word }) {
  const exit = exitsOf(game, roomOf(game, actor)).find(({ name }) => name === word);
  if (exit && isOpenWay(exit)) return { precondition: ALWAYS, effects: [{ write: { type: 'move', room: exit.to } }] };
  const fits = ({ rule, pattern, exit: way }) =>
    exit ? way === exit : !rule && pattern.verb === verb && pattern.x === x && (!pattern.y || pattern.y === y);
  const matching = operators.filter(fits);
  const access = all([inScope(statics, verb.x, x), inScope(statics, verb.y, y), successOf(statics, verb, x, y)]);
  return { precondition: exit ? matching[0]?.access : access, effects: matching.flatMap(({ effects }) => effects) };
}

/** Runs a command and takes it back. */
function trial(game, actor, command) {
  const mark = game.changes.length;
  const reads = new Map();
  const { get } = game;
  // A spy of Vitest's would take longer than the command does.
  game.get = (entity, property) => {
    reads.set(`${entity} ${property}`, { entity, property });
    return get.call(game, entity, property);
  };
  const { result, events } = play(game, actor, (run) => run.act({ phrases: [], command }), true);
  delete game.get;
  const changes = game.changes.slice(mark).map(({ after }) => ({ ...after, property: after.property ?? PLACE }));
  game.undoTo(mark);
  // The engine's own records bear on no condition, but for the dice.
  const isRecord = ({ property }) => property.startsWith('$') && property !== PLACE;
  return {
    isDone: result === 'done',
    ending: events.find(({ type }) => type === 'ended')?.ending,
    rolled: changes.some(({ property }) => property === OF_GAME.dice),
    reads: [...reads.values()].filter((read) => !isRecord(read)),
    changes: changes.filter((change) => !isRecord(change)),
  };
}

function foretells(game, actor, write, { entity, property, value, placement }) {
  const to = placement?.place;
  const isSubject = write.entity === (entity === actor ? ME : entity);
  if (property !== PLACE) {
    const isValue = write.value === undefined || value === undefined || write.value === value;
    return write.type === 'set' && isSubject && write.property === property && isValue;
  }
  if (write.type === 'move') return entity === actor && write.room === to;
  if (write.type === 'spill') return game.place(entity) === write.entity;
  if (write.type !== 'place' || !isSubject) return false;
  const places = { here: [roomOf(game, actor)], nowhere: [undefined], 'at hand': perceive(game, actor).withinReach };
  return (places[write.to] ?? [write.to.id === ME ? actor : write.to.id]).includes(to);
}

function* compare(model, game, actor, command, real) {
  const { statics } = model;
  const { precondition, effects } = beliefAbout(model, game, actor, command);
  const possible = effects.filter(({ guard = ALWAYS }) => isMet(guard, game, actor)).map(({ write }) => write);
  if (!precondition || !isMet(precondition, game, actor)) {
    if (real.isDone) yield 'is thought impossible';
    return;
  }
  if (real.ending && !possible.some(({ ending }) => ending === real.ending)) yield `ends as ${real.ending}`;
  // An ending also empties the player's hands, which the solver puts down to the ending.
  for (const change of real.ending ? [] : real.changes) {
    const subject = change.entity === actor ? ME : change.entity;
    const isSettled = change.property !== PLACE && !statics.canChange(subject, change.property);
    if (isSettled || !possible.some((write) => foretells(game, actor, write, change)))
      yield `changes ${change.property} on ${change.entity}`;
  }

  const known = new VariableIndex();
  const leaves = leavesOf(all([precondition, ...effects.map(({ guard = ALWAYS }) => guard)]));
  for (const read of [...alwaysRelevant(statics), ...leaves.flatMap((leaf) => readsOfLeaf(statics, leaf))])
    known.add(read, true);
  if (real.rolled && known.find({ entity: undefined, property: OF_GAME.dice }).length === 0) yield 'rolls the dice';
  for (const { entity, property } of real.reads) {
    const variable = { entity: entity === actor ? ME : entity, property };
    if (known.covers(variable) || !game.exists(entity) || !statics.canChange(variable.entity, property)) continue;
    const others = ({ isDone, changes }) =>
      JSON.stringify([isDone, changes.filter((change) => change.entity !== entity || change.property !== property)]);
    game.set(entity, property, game.get(entity, property) ? 0 : 1);
    const altered = trial(game, actor, command);
    game.undoTo(0);
    if (!real.ending && others(altered) !== others(real)) yield `depends on ${property} of ${entity}`;
  }
}

export function disagreementsAbout(verb) {
  const disagreements = isModelled(verb) ? [] : [`"${verb.name}" has no entry in server/solver/model/verbs.ts`];
  const properties = new Set();
  let successes = 0;
  for (let seed = 1; seed <= GAMES; seed++) {
    const { game, id } = randomGame(verb, seed, [...properties]);
    const model = modelOf(game.world, Budget.unlimited());
    for (const command of commandsOf(game, id, verb)) {
      const real = trial(game, id, command);
      for (const { property } of real.reads) properties.add(property);
      if (real.isDone) successes++;
      for (const fault of compare(model, game, id, command, real))
        disagreements.push(`seed ${seed}: "${verb.name} ${command.word}${command.x} ${command.y}" ${fault}`);
    }
  }
  return { disagreements, successes };
}
