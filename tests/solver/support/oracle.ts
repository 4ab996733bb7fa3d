// An exhaustive search that shares nothing with the solver and prunes nothing: every command, in every state.

import { hasClock } from '../../../server/engine/clock.ts';
import { Game } from '../../../server/engine/game.ts';
import { respawn } from '../../../server/engine/membership.ts';
import { nameOf } from '../../../server/engine/naming.ts';
import { perceive } from '../../../server/engine/perception.ts';
import { hasFallen, roomOf, winnerOf } from '../../../server/engine/players.ts';
import { rulebookOf } from '../../../server/engine/rulebook.ts';
import { step } from '../../../server/engine/step.ts';
import { exitsOf } from '../../../server/engine/surroundings.ts';
import { Interpreter } from '../../../server/interpreter/interpreter.ts';
import { firstCommand } from '../../../server/parser/chain.ts';

const MISS = 'get nothing';
/** What the random worlds ask about or compare `WORDS` with, and a word that they do not. */
const WORDS = ['rain', 'old rain', '7', '8', 'xyzzy'];

/** Only where time matters can a list do what its entries could not do one by one. */
const isTimed = (world) => hasClock(world) || ['before', 'every turn'].some((on) => rulebookOf(world).rules.has(on));

function* linesOf(game, actor) {
  const { verbs, wholePhrases, openPhrases } = rulebookOf(game.world);
  const triesLists = isTimed(game.world);
  const seen = perceive(game, actor);
  const names = (slot) => [
    ...new Set(
      slot
        .scope(seen)
        .flat()
        .map((id) => nameOf(game, id)),
    ),
  ];
  const rooms = [...game.world.entities.keys()].filter((id) => game.kind(id) === 'room');
  yield* wholePhrases.keys();
  if (game.world.menus.size > 0) yield* ['1', '2'];
  for (const role of game.world.roles.keys()) yield `role ${role}`;
  for (const { words } of [...openPhrases.values()].flat()) {
    for (const name of ['', ...game.world.thingByName.keys(), ...rooms, ...WORDS]) yield `${words} ${name}`;
  }
  for (const name of ['nowhere', ...exitsOf(game, roomOf(game, actor)).map((exit) => exit.name)]) yield `go ${name}`;
  if (triesLists) yield* [MISS, 'get all', 'drop all'];
  for (const { words, x, y, topicAfter } of verbs) {
    yield words[0];
    const nouns = x ? names(x) : [];
    const tails = topicAfter
      ? WORDS.map((word) => `${topicAfter} ${word}`)
      : y
        ? names(y).map((name) => `${y.prepositions[0]} ${name}`)
        : [];
    for (const name of nouns) for (const tail of ['', ...tails]) yield `${words[0]} ${name} ${tail}`;
    // A list takes one tick.
    if (triesLists && ['get', 'drop', 'open', 'rub'].includes(words[0]))
      for (const first of nouns) for (const second of nouns) yield `${words[0]} ${first} and ${second}`;
  }
}

/** All of the state but the rooms that have been seen. */
function keyOf(game, facts) {
  const parts = [];
  const places = new Set(game.world.entities.keys());
  for (const { entity, property, value } of facts) {
    places.add(entity);
    if (property && !/^\$(seen|inDark)/.test(property)) parts.push(`${entity} ${property} ${value}`);
  }
  for (const place of places) {
    const contents = game.contents(place);
    if (contents.length > 0) parts.push(`${place}: ${contents.join(' ')}`);
  }
  return parts.sort().join();
}

/** Each state that play can lead to, up to a win. It returns whether those were all of them. */
export function* statesFrom(
  start,
  { mayRespawn = false, mostStates = isTimed(start.world) ? 100 : 300, actors = [...start.players] } = {},
) {
  const states = new Map([[keyOf(start, start.facts()), start.facts()]]);
  for (const facts of states.values()) {
    if (states.size > mostStates) return false;
    const game = new Game(start.world, facts);
    yield game;
    if (winnerOf(game)) continue;
    const note = () => {
      if (game.changes.length === 0) return;
      const after = game.facts();
      const key = keyOf(game, after);
      if (!states.has(key)) states.set(key, after);
      game.undoTo(0);
    };
    for (const actor of actors) {
      if (hasFallen(game, actor) && mayRespawn) note(respawn(game, actor));
      for (const line of [...linesOf(game, actor)]) {
        const { type, action, takesFirst } = firstCommand({ game, actor }, line).meaning;
        // The interpreter is slower, and is needed only for a list or a noun that is not found.
        if (action && !takesFirst) note(step(game, actor, action));
        else if (takesFirst || type === 'list' || line === MISS) note(new Interpreter(game, actor).play(line));
      }
    }
  }
  return true;
}

/** Whether the players can win, or nothing if there are too many states to tell. */
export function canWin(start, options) {
  const states = statesFrom(start, options);
  for (;;) {
    const { done, value } = states.next();
    if (done) return value ? false : undefined;
    if (winnerOf(value)) return true;
  }
}
