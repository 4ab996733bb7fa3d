// The costliest drafts known that the limits allow, on a server that is sized as it would be on a machine of 512 MB.
// Two authors at once save each, check it, publish it, play it and ask for a hint. Any step may be refused by name.
import { LIMITS } from '../../server/host/contract/limits.ts';
import { signUpAuthor } from './author.ts';
import { against } from './measure.ts';
import { peakMegabytes } from './memory.ts';
import { scratch, startSized } from './subject.ts';

const MACHINE_MEBIBYTES = 512;
const AUTHORS = 2;

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const byId = (prefix, length, make) => Object.fromEntries(many(length, (n) => [prefix + n.toString(36), make(n)]));
const winAt = (at) => ({ on: 'enter', at, do: "END('won')" });
const sum = (n) => ({ on: `sum${n}`, do: `SET(GAME, 'sum', ${Array(900).fill(1).join('+')})` });
const TWO_ROOMS = { r0: { exits: { up: 'top' } }, top: {} };

/** Each makes a world that grows with `count`. */
const DRAFTS = {
  rooms: (count) => ({ rooms: { ...byId('r', count, () => ({})), ...TWO_ROOMS }, rules: [winAt('top')] }),
  corridor: (count) => ({
    rooms: byId('r', count, (n) => ({ exits: { up: `r${((n + 1) % count).toString(36)}` } })),
    rules: [winAt(`r${(count - 1).toString(36)}`)],
  }),
  things: (count) => ({
    rooms: TWO_ROOMS,
    things: byId('t_', count, () => ({ in: 'r0', props: { portable: true } })),
    rules: [{ ...winAt('top'), if: 'COUNT(ME) = 40' }],
  }),
  switches: (count) => ({
    rooms: TWO_ROOMS,
    rules: [
      ...many(count, (n) => ({ on: `flip${n}`, do: `SET(GAME, 'p${n}', 1 - GET(GAME, 'p${(n + 1) % count}'))` })),
      { ...winAt('top'), if: "GET(GAME, 'p0') = 2" },
    ],
  }),
  verbs: (count) => ({
    rooms: TWO_ROOMS,
    rules: [{ on: many(count, (n) => `v${n.toString(36)} X`), do: "END('won')" }],
  }),
  operators: (count) => ({ rooms: TWO_ROOMS, rules: [...many(count, sum), winAt('top')] }),
};

/** Each kind at a share of the largest size. A smaller draft may cost more, as it is not refused so soon. */
const CASES = [
  ...Object.keys(DRAFTS).map((kind) => [kind, 1]),
  ...[0.44, 0.25, 0.15].map((share) => ['operators', share]),
];

function draftText([kind, share], title) {
  const make = DRAFTS[kind];
  const textOf = (count) => JSON.stringify({ rushlight: 3, title, start: 'r0', ...make(count) });
  let count = 1000;
  for (let round = 0; round < 3; round++)
    count = Math.floor((0.99 * share * count * LIMITS.maxDraftBytes.byDefault) / textOf(count).length);
  return textOf(count);
}

const firstLine = (reply) => JSON.parse(reply).text.split('\n')[0].slice(0, 100);

/** Says how far the draft got. */
async function tryDraft(server, draft, index) {
  const { bot, ask } = await signUpAuthor(server, `Author${index}`);
  const { diagnostics } = await ask('PUT', 'drafts/big', { files: { 'world.json': draftText(draft, `Big ${index}`) } });
  const error = diagnostics.find(({ severity }) => severity === 'error');
  if (error) return `refused: ${error.message}`;
  async function play() {
    const { world } = await ask('POST', 'drafts/big/publish');
    const opening = await bot.send(`new ${world}`, '');
    return opening.includes('"ok":true') ? `hint: ${firstLine(await bot.send('/hint', ''))}` : firstLine(opening);
  }
  const [{ verdict, reason = '' }, played] = await Promise.all([ask('POST', 'drafts/big/check'), play()]);
  bot.close();
  return `${verdict}. ${reason.slice(0, 100)} ${played}`;
}

export async function worstDrafts() {
  let worst = 0;
  for (const draft of CASES) {
    const server = await startSized(MACHINE_MEBIBYTES, scratch(), '--hash-cost', '4');
    let outcomes;
    const peak = await peakMegabytes(server.pid, async () => {
      outcomes = await Promise.all(many(AUTHORS, (index) => tryDraft(server, draft, index)));
    });
    console.log(`${draft.join(' × ').padEnd(24)}${peak.toFixed(0)} MB  ${[...new Set(outcomes)].join(' | ')}`);
    worst = Math.max(worst, peak);
    await server.stop('SIGKILL');
  }
  console.log(`With the worst draft: ${against(worst, MACHINE_MEBIBYTES, ' MB')}`);
}
