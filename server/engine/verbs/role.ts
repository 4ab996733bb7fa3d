import { wordsOf } from '../../world/text.ts';
import type { Id, Role, World } from '../../world/world.ts';
import type { Game } from '../game.ts';
import { hasFallen, hasPartyFallen, roleOf } from '../players.ts';
import { showArrival } from '../relocation.ts';
import { assume, brief, isSpare, offerRoles, rolesOpenTo, vacate } from '../roles.ts';
import type { Sentence } from '../sentence.ts';
import type { Verb } from '../verb.ts';

export const role: Verb = {
  name: 'role',
  words: ['role', 'roles'],
  help: 'role [NAME]: read your briefing again. With a name, take a role that is empty, or whose holder is asleep.',
  takesWord: 'topic',
  existsIn: (world) => world.roles.size > 0,
  passive: true,
  effect(turn, { word }) {
    const { game, actor, room } = turn;
    const own = roleOf(game, actor);
    const wanted = word ? roleCalled(game.world, word) : own;
    if (wanted === own && (own || !word)) {
      brief(turn);
      return offerRoles(turn);
    }
    const refusal = wanted
      ? whyNot(game, actor, wanted)
      : ({ key: 'no-such-role', topics: namesOf(game.world) } as const);
    if (refusal || !wanted) return turn.refuse(refusal ?? '');

    vacate(game, actor, []);
    assume(game, actor, wanted);
    turn.report({ type: 'echoed', room, text: { key: 'takes-role', x: actor, word: wanted.name } });
    brief(turn);
    if (turn.room !== room) showArrival(turn, undefined);
  },
};

const namesOf = ({ roles }: World): string[] => [...roles.values()].map(({ name }) => name);

function roleCalled({ roles }: World, typed: string): Role | undefined {
  const plain = (name: string): string => wordsOf(name).replace(/^(?:the|an?) /, '');
  return [...roles.values()].find(({ id, name }) => [id, name].map(plain).includes(plain(typed)));
}

function whyNot(game: Game, player: Id, wanted: Role): Sentence | undefined {
  if (hasFallen(game, player)) return { key: hasPartyFallen(game) ? 'story-over-for-all' : 'story-over' };
  if (rolesOpenTo(game, player).includes(wanted)) return undefined;
  return isSpare(game, player) ? { key: 'role-held', word: wanted.name } : { key: 'role-needs-you' };
}
