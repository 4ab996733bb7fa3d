// Whether a slow phone keeps up with a long transcript: a tap's menu, and scrolling.
import { launchChromium } from '../support/chromium.ts';
import { FRAME_MS, framesDuring } from './frames.ts';
import { against, percentile } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const SLOWDOWN = 4;
const LINES = 5000;
/** A `look` is four lines: its echo, a heading, a paragraph and the exits. */
const LOOKS = LINES / 4;
const TAPS = 20;

/** Notes when each reply to `options` arrives, and when the frame with its menu has been drawn. */
const TIME_MENUS = `menuMs = [];
  WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data, timeStamp }) => {
        if (data.includes('"options"'))
          requestAnimationFrame(() => setTimeout(() => menuMs.push(performance.now() - timeStamp)));
      });
    }
  };`;

export async function phone() {
  const server = await startRushlight(scratch(), '--with-bundled');
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true });
  await page.addInitScript(TIME_MENUS);
  await page.goto(`${server.url}/?new=dawn`);
  await page.getByLabel('Name').fill('Ana');
  await page.keyboard.press('Enter');
  await page.locator('.name').first().waitFor();
  for (let looks = 0; looks < LOOKS; looks += 25) {
    await page.evaluate(`for (let i = 0; i < 25; i++) { command.value = 'look'; command.form.requestSubmit(); }`);
    await page.locator('.waiting').waitFor({ state: 'detached' });
  }
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  for (let tap = 0; tap < TAPS; tap++) {
    await page.locator('.name[data-kind=scenery]').last().dispatchEvent('click');
    while ((await page.evaluate('menuMs.length')) <= tap) await page.evaluate('new Promise(requestAnimationFrame)');
    await page.locator('.options .link').dispatchEvent('click');
  }
  console.log(
    `A tap's menu, after its reply: p95 ${against(percentile(await page.evaluate('menuMs'), 0.95), 100, ' ms')}`,
  );

  await page.mouse.move(180, 200);
  const frames = await framesDuring(page, async () => {
    for (let turn = 0; turn < 200; turn++) await page.mouse.wheel(0, -300);
  });
  console.log(`Scrolling ${LINES} lines: a frame's p95 ${against(percentile(frames, 0.95), FRAME_MS, ' ms')}`);
  await browser.close();
  await server.stop();
}
