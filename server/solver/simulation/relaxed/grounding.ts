// Makes a program's relaxed game, by following each clause in each room where its things are likely to be.
// The model's own relaxed game must allow all that could happen, as proofs rest on it. This one only guides, so it can
// afford to be sharper: it knows that two things must be brought together, and which rooms kill.

import type { Budget } from '../../budget.ts';
import { HERE, PLAYER, type State } from '../layout.ts';
import {
  allEffects,
  alwaysStops,
  anchorsOf,
  asEffect,
  type Clause,
  changesSomething,
  conjunctsOf,
  joined,
  not,
  type Program,
  type Test,
  testsIn,
  UNCOUNTED,
} from '../program.ts';
import { OPEN } from './circuit.ts';
import { type Domains, ELSEWHERE, Facts } from './facts.ts';
import { Scene } from './scene.ts';
import { Sequels } from './sequels.ts';

/** A way that more things than this cannot be carried along is one for empty hands, and no thing is bulky for that. */
const MOST_BARRED = 7;

export function relaxedGameOf(program: Program, start: State, budget: Budget): Facts {
  const { layout } = program;
  const homes = start.slice(0, layout.places).map((place) => new Set(place === 0 ? [] : [place]));
  const domains: Domains = { homes, computed: new Set(), bulky: new Set() };
  const size = (): number => homes.reduce((sum, each) => sum + each.size, domains.computed.size + domains.bulky.size);
  for (;;) {
    const [before, facts] = [size(), gather(program, domains, budget.part())];
    widen(domains, facts);
    if (size() > before) continue;
    facts.connect();
    return facts;
  }
}

function widen({ homes, computed, bulky }: Domains, facts: Facts): void {
  for (const [slot, changes] of facts.changes.entries()) {
    for (const change of changes) {
      const { value, other } = change;
      if (slot === HERE) {
        const barred = facts.barredFrom(change).filter((thing) => homes[thing]?.has(PLAYER));
        for (const thing of barred.length <= MOST_BARRED ? barred : []) bulky.add(thing);
      } else if (slot < homes.length) {
        const places = other === undefined ? [value ?? ELSEWHERE] : (homes[other] ?? []);
        for (const place of places) if (place !== 0) homes[slot]?.add(place);
      } else if (value === undefined) computed.add(slot);
    }
  }
}

function gather({ layout, commands, exits, afterwards }: Program, domains: Domains, budget: Budget): Facts {
  const facts = new Facts(layout, domains, budget);
  const sequels = new Sequels(afterwards.flat());
  for (const [room, ways] of exits)
    for (const { to } of ways) facts.changes[HERE]?.push({ gate: facts.standing(room), room, value: to });
  for (const { clauses } of commands) {
    for (const [index, clause] of clauses.entries())
      if (changesSomething(clause)) follow(facts, sequels, clause, clauses.slice(0, index));
  }
  for (const clause of afterwards.flat())
    if (changesSomething(clause) && !sequels.isSequel(clause)) follow(facts, sequels, clause);
  return facts;
}

/** `earlier` are the clauses that are tried first, for one that answers a command. */
function follow(facts: Facts, sequels: Sequels, clause: Clause, earlier?: readonly Clause[]): void {
  const { wiring } = facts;
  const after = sequels.of(clause);
  const effects = [...clause.effects.filter(({ type }) => type !== 'stop'), ...after.clauses.map(asEffect)];
  const anchors = [clause, ...after.clauses].flatMap((each) => anchorsOf(each).things.map(({ slot }) => slot));
  const step = isPassage(facts, clause) ? UNCOUNTED : clause.index;
  for (const room of roomsFor(facts, clause, after.clauses)) {
    const scene = new Scene(facts, room, anchors);
    const own = scene.needs(clause.test);
    const threat = earlier || room === ELSEWHERE ? undefined : likelyPartOf(clause.test);
    if (threat) facts.bar(room, wiring.any([scene.needs(not(threat)), scene.spared(clause.effects)]));
    scene.assume(clause.test);
    const blockers = (earlier ?? []).filter((other) => alwaysStops(other.effects) && [0, room].includes(other.room));
    const unblocked = blockers.map(({ test }) => scene.needs(not(without(test, clause.test))));
    const there = room === ELSEWHERE ? OPEN : earlier ? facts.standing(room) : facts.is(HERE, room);
    scene.listenFor(after.signals);
    scene.run(effects, wiring.all([there, own, ...unblocked]), step);
  }
}

function roomsFor({ layout, domains: { homes, bulky } }: Facts, clause: Clause, sequels: readonly Clause[]): number[] {
  const { room, things } = anchorsOf(clause);
  if (room !== undefined) return [room];
  const roomsOf = ({ slot }: { slot: number }): number[] => [...(homes[slot] ?? [])].filter((at) => layout.isRoom(at));
  const fixture = things.find(
    ({ slot, mayBeHeld }) => !homes[slot]?.has(ELSEWHERE) && !(mayBeHeld && homes[slot]?.has(PLAYER)),
  );
  if (fixture) return roomsOf(fixture);
  // What a magic word lets a player take along depends on where its talisman can be brought.
  const needsBulky = testsIn(clause).some((test) => 'slot' in test && bulky.has(test.slot));
  if (needsBulky && allEffects(clause.effects).some(({ type }) => type === 'go')) return [...layout.rooms];
  const likely = [clause, ...sequels].map(anchorsOf).flatMap((each) => each.room ?? each.things.flatMap(roomsOf));
  return [...new Set(likely), ELSEWHERE];
}

/** A test without the very parts that another has, as the clauses of one verb share their need of its things. */
function without(test: Test, other: Test): Test {
  const shared = conjunctsOf(other);
  return joined(
    'all',
    conjunctsOf(test).filter((part) => !shared.includes(part)),
  );
}

/** A test without its dice, unless those are more likely to fail it than not. */
function likelyPartOf(test: Test): Test | undefined {
  const isUnlikely = (part: Test): boolean =>
    part.type === 'chance' && part.passes(Math.floor((part.bounds[0] + part.bounds[1]) / 2)) !== part.isWanted;
  const parts = conjunctsOf(test);
  const certain = parts.filter(({ type }) => type !== 'chance');
  return parts.some(isUnlikely) ? undefined : joined('all', certain);
}

/** Whether a clause only takes the player somewhere. To count that would make turning back look like a loss. */
function isPassage({ layout }: Facts, { effects }: Clause): boolean {
  const changes = allEffects(effects).filter(({ type }) => type !== 'if' && type !== 'stop');
  const isOfThePlayer = (effect: (typeof changes)[number]): boolean =>
    effect.type === 'go' || (effect.type === 'set' && layout.isPlayers(effect.slot));
  return changes.some(({ type }) => type === 'go') && changes.every(isOfThePlayer);
}
