import { describe, expect, test } from 'vitest';
import { comeBack, startParty } from '../support/party.ts';
import { MANOR } from '../support/worlds.ts';

const textsOf = async (client) => (await client.do('journal')).journal.map(({ text }) => text);

describe('those in the room', () => {
  test.for([
    ['wind winch', 'Ana winds the winch.\nAs Ana sees it:\n  You heave, and a panel slides.\n'],
    ['talk to butler', 'Ana talks to the butler.\nThe butler says, "Good evening."\n'],
    [
      'ask butler about rain, you fool',
      'Ana asks the butler about the storm.\nThe butler says, "I never left the pantry."\n',
    ],
    [
      'x boots',
      'Ana examines the boots.\nAs Ana sees it:\n  They are wet.\n  You smell the pond on them.\nGoal met: Catch somebody out\n',
    ],
    ['look', ''],
    ['x vase', ''],
    ['kick vase', ''],
    ['ask butler about socks', ''],
    ['wait', ''],
  ])('read of "%s"', async ([line, text]) => {
    const { ana, bo, cy } = await startParty();
    await cy.do('north');
    await bo.drain();
    expect((await ana.send(line)).text).not.toContain('Ana');
    expect(await bo.drain()).toBe(text);
    expect(await cy.drain()).not.toContain('Ana');
  });

  test('see nothing in the dark', async () => {
    const { ana, bo } = await startParty();
    await ana.do('down');
    await bo.do('down');
    await bo.drain();
    await ana.do('whistle');
    expect(await bo.drain()).toBe('');
  });

  test.for(['ignore', 'mute'])('are spared what a player does and writes after %s, but for goals', async (how) => {
    const { server, ana, bo, cy } = await startParty();
    await (how === 'mute' ? server.admin('mute', 'Ana') : bo.do('ignore Ana'));
    await server.pass(1000);
    await bo.drain();
    await ana.do('get coin', 'drop coin', 'chalk bo smells', 'north', 'south', 'x boots');
    expect(await bo.drain()).toBe('Goal met: Catch somebody out\n');
    expect((await cy.drain()).includes('bo smells')).toBe(how === 'ignore');
    expect((await bo.do('journal')).text).not.toContain('bo smells');
  });
});

describe('the journal', () => {
  test('holds each discovery once, with who and where, and no chat', async () => {
    const { ana, bo, cy } = await startParty();
    await ana.do('ask butler about rain', 'say a secret', 'x vase', 'get coin', 'drop coin');
    await bo.do('ask butler about the storm', 'get coin', 'x boots', 'x boots');
    await cy.do('east');
    expect((await ana.do('journal')).text).toBe(`The story so far:
Ana asks the butler about the storm. (Hall)
  The butler says, "I never left the pantry."
Ana finds the coin. (Hall)
Bo examines the boots. (Hall)
  They are wet.
  You smell the pond on them.
Goal met: Catch somebody out (Bo, Hall)
Cy goes east, and comes to an end. (Well)
  No floor.
  You fall a long way.
`);
    expect((await ana.do('journal Pantry')).journal).toEqual([
      {
        kind: 'talk',
        who: 'Ana',
        where: 'Hall',
        text: 'Ana asks the butler about the storm.',
        detail: 'The butler says, "I never left the pantry."',
      },
    ]);
  });

  test('is committed with its change, and goes back with a save', async () => {
    const { server, ana } = await startParty();
    await ana.do('get coin', 'save');
    server.failNextCommit();
    expect((await ana.send('wind winch')).ok).toBe(false);
    await ana.do('whistle');
    await server.restart('crash');
    const back = await comeBack(server, ana);
    expect(await textsOf(back)).toEqual(['Ana finds the coin.', 'Ana tries "whistle".']);
    await back.do('restore');
    expect(await textsOf(back)).toEqual(['Ana finds the coin.']);
  });

  test('goes back with undo, even for one who was away', async () => {
    const { server, ana, bo } = await startParty();
    await ana.do('get coin');
    await bo.drop();
    await ana.do('x boots', 'east', 'undo', 'undo');
    expect(await textsOf(ana)).toEqual(['Ana finds the coin.']);
    await ana.do('wind winch');
    const { welcome } = await comeBack(server, bo, { brief: true });
    expect(welcome.text).toContain('While you were away:\nAna winds the winch.');
  });

  test('keeps its latest 200 entries', async () => {
    const rules = [{ on: 'count', do: "SET(GAME, 'n', GET(GAME, 'n') + 1); SAY(GET(GAME, 'n'))" }];
    const { ana } = await startParty('manor', { worlds: { 'manor.json': { ...MANOR, rules } } });
    await ana.do(...Array(2).fill(Array(105).fill('count').join(', ')));
    const { journal } = await ana.do('journal');
    expect(journal.map(({ detail }) => Number(detail))).toEqual(Array.from({ length: 200 }, (_, index) => index + 11));
  });

  test('tells a newcomer all, and one who returns only what they missed, once', async () => {
    const { server, code, ana, bo, cy } = await startParty();
    await ana.do('get coin');
    await bo.drop();
    await cy.do('leave');
    await ana.do('wind winch');
    const missed = 'While you were away:\nAna winds the winch. (Hall)\n  You heave, and a panel slides.\nAlso';
    expect((await comeBack(server, bo, { brief: true })).welcome.text).toContain(missed);
    expect((await comeBack(server, bo)).welcome.text).not.toContain('While you were away');
    expect((await cy.do(`join ${code}`)).text).toContain(missed);
    const di = await server.guest('Di');
    expect((await di.do(`join ${code}`)).text).toContain('The story so far:\nAna finds the coin. (Hall)\nAna winds');
  });
});

describe('the ending', () => {
  const CREDITS =
    'Who did what:\n  Ana accuses the butler.\n  Bo finds the coin and winds the winch.\n  Cy comes along.\n';
  const ENDING = `Ana accuses the butler, and wins the game.\nAs Ana sees it:\n  He hangs his head.\n  Your case is closed.\n${CREDITS}`;

  test('is read once by every member, wherever they are and whenever they come back', async () => {
    const { server, ana, bo, cy } = await startParty();
    await bo.do('get coin', 'wind winch');
    await cy.do('quit');
    await bo.drain();
    expect((await ana.do('accuse butler')).text).toContain(`You have won!\n${CREDITS}`);
    expect((await bo.drain()).split('[Server] Ana has won')[0]).toBe(ENDING);
    expect(bo.state.ending).toMatchObject({ by: 'Ana', text: 'He hangs his head.\nYour case is closed.' });
    await server.restart('crash');
    const back = await comeBack(server, cy, { brief: true });
    expect(back.welcome.text).toContain(ENDING);
    expect(back.state.ending.credits[1]).toEqual({ name: 'Bo', deeds: ['finds the coin', 'winds the winch'] });
    expect((await back.do('journal')).text).toContain('and wins the game. (Hall)\n  He hangs his head.');
  });

  test('may come from a tick of the pace', async () => {
    const rules = [
      { on: 'ring', do: "START('help', 1)" },
      { on: 'timer help', at: 'hall', do: "SAY('You hear hooves.'); END('won', 'Help has come.')" },
    ];
    const { server, ana, bo, cy } = await startParty('manor', {
      worlds: { 'manor.json': { ...MANOR, pace: 5, rules } },
    });
    await cy.do('north');
    await ana.do('ring');
    await server.pass(11_000);
    for (const client of [ana, bo, cy]) {
      expect((await client.drain()).match(/You hear hooves|Help has come/g)).toEqual([
        'You hear hooves',
        'Help has come',
      ]);
    }
  });
});
