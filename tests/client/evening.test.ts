// A whole evening. With RUSHLIGHT_SCREENSHOTS set to a folder, it leaves pictures there: docs/browser.png is one.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { socketClient } from '../support/clients.ts';
import { lacks } from '../support/programs.ts';
import { CHROMIUM, PHONE, serve, visitors } from './browser.ts';

const DESKTOP = { viewport: { width: 1200, height: 860 } };

async function picture(name, { page }) {
  const folder = process.env.RUSHLIGHT_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), animations: 'disabled' });
}

/** The suspects keep routines, so a player waits for one to come or to go. */
async function waitUntil(player, isSo) {
  for (let turns = 0; !(await isSo()); turns++) {
    if (turns > 30) throw new Error('It never happened');
    await player.type('wait');
  }
}

const meet = (player, name) => waitUntil(player, () => player.isWith(name));

async function ask(player, name, ...topics) {
  for (const topic of topics) {
    await meet(player, name);
    await player.type(`ask ${name} about ${topic}`);
  }
}

/** Only the names of those who are at hand are links. */
const inBrowser = (tab) =>
  Object.assign(tab, {
    async isWith(name) {
      await tab.type('look');
      return (await tab.log.locator('.listing .name', { hasText: name }).count()) > 0;
    },
  });

async function byTelnet(port) {
  const client = await socketClient(port);
  const player = {
    screen: await client.until('Name: '),
    async type(...lines) {
      let reply;
      for (const line of lines) {
        // News brings prompts too, so the end of the reply is marked by a command of its own.
        reply = await client.send(`${line}\r\n/saves`, 'You have no saves');
        player.screen += reply;
      }
      return reply;
    },
    isWith: async (name) => new RegExp(`Characters:.*${name}`).test(await player.type('look')),
  };
  return player;
}

describe.skipIf(lacks(CHROMIUM))('an evening', () => {
  const visitor = visitors();

  it('takes a desktop, a phone and a telnet player through the mystery, from an invitation to the next game', async () => {
    const server = await serve({});
    const ana = inBrowser(await visitor(DESKTOP));
    const bo = inBrowser(await visitor(PHONE));
    const cy = await byTelnet(server.telnetPort);

    /** Where the others are may come a moment after the story, and the host's time stands still. */
    async function seesInParty(tab, text) {
      await server.pass(2000);
      await tab.sees(text, tab.panel('Party'));
    }

    await cy.type('guest Cy');
    await ana.arrive(`${server.url}/?new=observatory`, 'Ana');
    await ana.press('Noted', 'Invite', 'Invite Cy');
    await ana.page.getByRole('img', { name: 'QR code' }).waitFor();
    await picture('invite', ana);
    expect(await ana.violations()).toEqual([]);
    await bo.arrive(await ana.page.getByLabel('Link to this game').inputValue(), 'Bo');
    await ana.press('Close');
    await cy.type('join Ana');

    // Bo goes along with Ana, and hears what she is told.
    await bo.press('Noted', 'Here', 'Ana', 'follow', 'Party');
    await seesInParty(bo, 'leading you');
    await bo.press('Party');
    await seesInParty(ana, 'following you');
    await ana.type('east', 'north', 'talk to professor');
    await bo.reads('I have discovered a comet');
    await ana.press('Professor Vane', 'ask about ›', 'the gong');
    await ana.reads('ask Professor Vane about the gong');
    await bo.type('say Shall we split up? I will find Miss Tranter.');
    await cy.type('shout I will stay at the station, and see what Alf knows.');
    await ana.reads('what Alf knows');
    await seesInParty(ana, 'Top Station');
    await ana.press('Professor Vane');
    await ana.button('talk to').waitFor();
    await picture('browser', ana);
    await ana.press('Close');
    await ana.type('examine tall clock');
    await bo.press('Here', 'Professor Vane', 'ask about ›');
    await picture('phone-topics', bo);
    await bo.press('Close');

    // They split up.
    await cy.type('examine clock');
    await ask(cy, 'Alf', 'last night');
    await cy.type('north', 'get lantern', 'south', 'east', 'north', 'east', 'east', 'examine clock');
    await bo.type('north', 'east');
    await ask(bo, 'Miss Tranter', 'last night', 'station');
    await bo.type('shout Miss Tranter was at the station!');
    await ana.type('north', 'dial 1858', 'north', 'examine clock', 'south', 'west');
    await meet(ana, 'Dr Fenn');
    await ana.press('Dr Fenn', 'ask about ›', 'last night');
    await ana.reads('Miss Tranter was at the station!');
    await seesInParty(ana, 'via east');
    await cy.type('shout The kitchen clock is ten minutes fast. Any use?');
    await ana.reads('Any use?');

    // Bo's line drops for long enough that he falls asleep, and the others go on.
    await bo.page.context().setOffline(true);
    await bo.sees('Reconnecting…');
    await server.passUntil(ana.sees('asleep', ana.panel('Party')));
    await ask(ana, 'Dr Fenn', 'kitchen');
    await ana.type('shout Bo, meet us in the glasshouse');
    await ana.type('east', 'south', 'west');
    await ask(ana, 'Major Bream', 'last night', 'transit');
    await waitUntil(ana, async () => !(await ana.isWith('Major Bream')));
    await ana.type('examine grate');
    await bo.page.context().setOffline(false);
    await bo.reads('meet us in the glasshouse');
    await picture('phone-back', bo);
    await bo.press('Journal');
    await bo.sees('Half a letter has survived', bo.page.getByRole('dialog'));
    await picture('phone-journal', bo);
    expect(await bo.violations()).toEqual([]);
    await bo.press('Close', 'Party');
    await seesInParty(bo, 'Cy');
    await picture('phone-party', bo);
    expect(await bo.violations()).toEqual([]);
    await bo.press('Party');

    // The cellar is dark, and the searchlight needs one player at each end.
    await ana.type('east', 'east', 'east', 'unlock cellar door', 'down');
    await ana.sees('too dark to see', ana.panel('Here'));
    await picture('dark', ana);
    await cy.type('light lantern', 'down');
    await ana.sees('Cy');
    await ana.type('examine sacking', 'up', 'south', 'east');
    await cy.type('up', 'west', 'west', 'south', 'west');
    await ask(cy, 'Alf', 'searchlight');
    await cy.type('east', 'east', 'up', 'use carbons');
    await bo.type('west', 'south', 'south', 'east', 'east', 'east');
    await cy.type('pull lever', 'wait');
    await bo.reads('one of them has freckles');
    await ana.type('get plate', 'west', 'west', 'west', 'north', 'give plate to professor', 'accuse major');

    // Each reads the ending, wherever they are, with who did what.
    for (const tab of [ana, bo]) {
      await tab.sees('You lay it out.', tab.page.getByRole('dialog'));
      expect(await tab.page.getByRole('list', { name: 'Who did what' }).locator('b').allTextContents()).toEqual(
        expect.arrayContaining(['Ana', 'Bo', 'Cy']),
      );
    }
    await picture('ending', ana);
    await picture('phone-ending', bo);
    expect(await bo.violations()).toEqual([]);
    await cy.type('look');
    expect(cy.screen).toContain('You lay it out.');

    await ana.page.getByLabel('What next?').selectOption('dawn');
    await ana.press('Go on together');
    await bo.press('Join Ana in Morning Is Late');
    await cy.type('join Ana');
    await bo.reads('Village Square');
    await server.pass(2000);
    await expect.poll(() => ana.panel('Party').locator('i').allTextContents()).toEqual(['here', 'here']);
  }, 300_000);
});
