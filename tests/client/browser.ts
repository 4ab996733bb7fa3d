// Drives the built client in the system's Chromium, as a player would.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../support/chromium.ts';
import { startListening } from '../support/listening.ts';

export { CHROMIUM, LAN_NAME } from '../support/chromium.ts';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { viewport: { width: 360, height: 560 }, isMobile: true, hasTouch: true };

/** The gate is open only while somebody stands at the winch. */
export const GATEHOUSE = {
  rushlight: 1,
  title: 'The Gatehouse',
  start: 'yard',
  player: { strength: 3 },
  rooms: {
    yard: {
      name: 'Yard',
      text: 'Wet cobbles.',
      exits: { north: { to: 'hall', door: 'gate' }, up: 'loft', east: 'lane' },
    },
    loft: { name: 'Loft', text: 'A winch creaks.', exits: { down: 'yard', jump: 'lane' } },
    lane: { name: 'Lane', text: 'Nettles.', exits: { west: 'yard', down: 'well' } },
    hall: { name: 'Hall', text: 'A cold hearth.', exits: { south: { to: 'yard', door: 'gate' } } },
    well: { name: 'Well', text: 'Black water.' },
  },
  things: {
    gate: { kind: 'door', props: { locked: true } },
    handle: { name: 'iron handle', in: 'yard', props: { portable: true } },
    crown: { in: 'hall', props: { portable: true } },
  },
  rules: [
    { on: 'turn winch', at: 'loft', if: 'HAS(ME, handle)', do: "SET(gate, 'locked', FALSE); SAY('The gate rises.')" },
    { on: 'leave', at: 'loft', do: "SET(gate, 'locked', TRUE)" },
    { on: 'ring bell', do: "SET(ME, 'score', GET(ME, 'score') + 1); SAY('Dong.')" },
    { on: 'enter', at: 'well', do: "END('lost')" },
    { on: 'after get', at: 'crown', do: "END('won')" },
  ],
};

export const serve = (options = { worlds: { 'gatehouse.json': GATEHOUSE } }) => startListening(options);

/** Starts one Chromium for a group of tests. Each call of the result is a separate visitor. */
export function visitors() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (options = {}) => {
    const context = await browser.newContext(options);
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return tabOf(await context.newPage());
  };
}

export function tabOf(page) {
  const tab = {
    page,
    command: page.locator('#command'),
    log: page.getByRole('log'),
    button: (name) => page.getByRole('button', { name, exact: true }),
    panel: (name) => page.getByRole('region', { name, exact: true }),
    sees: (text, within = page) => within.getByText(text).first().waitFor(),
    reads: (text) => tab.sees(text, tab.log),
    /** Presses each button by the keyboard, which is never taken for a double tap. */
    async press(...names) {
      for (const name of names) await tab.button(name).press('Enter');
    },
    async arrive(url, name) {
      await page.goto(url);
      await page.getByLabel('Name').fill(name);
      await page.keyboard.press('Enter');
      await tab.command.waitFor();
    },
    /** Types each line, and waits for its reply. */
    async type(...lines) {
      for (const line of lines) {
        await tab.command.fill(line);
        await tab.command.press('Enter');
        await page.locator('.waiting').waitFor({ state: 'detached' });
      }
    },
    /** Whether it is on the screen, and is what a finger would touch there. */
    isInView: (locator) =>
      locator.evaluate((element) => {
        const { x, y, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + 5, y + height / 2));
      }),
    async violations() {
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
      const violations = await page.evaluate(`axe.run({ resultTypes: ['violations'] }).then((all) => all.violations)`);
      return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
    },
  };
  return tab;
}
