// Whether a large map can be dragged smoothly, and typed beside, in the system's Chromium.
import { launchChromium } from '../support/chromium.ts';
import { TRANSPORTS } from './bot.ts';
import { FRAME_MS, framesDuring } from './frames.ts';
import { against, percentile } from './measure.ts';
import { scratch, startRushlight } from './subject.ts';

const [COLUMNS, ROWS] = [25, 20];
const MOVES = 300;

function grid() {
  const rooms = {};
  const idOf = (x, y) => (x >= 0 && x < COLUMNS && y >= 0 && y < ROWS ? `r${x}_${y}` : undefined);
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    const [x, y] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
    const exits = { north: idOf(x, y - 1), east: idOf(x + 1, y), south: idOf(x, y + 1), west: idOf(x - 1, y) };
    rooms[idOf(x, y)] = { name: `Chamber ${cell}`, text: 'Dry stone, and a draught from somewhere.', exits };
  }
  return JSON.stringify({ rushlight: 2, start: idOf(12, 10), rooms }, null, 2);
}

export async function studioMap() {
  const server = await startRushlight(scratch(), '--hash-cost', '4');
  const bot = await TRANSPORTS.websocket.open(server);
  const { token } = JSON.parse(await bot.send('create Author password1', 'token'));
  bot.close();
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.addInitScript(`localStorage['rushlight / token'] = '${JSON.stringify(token)}'`);
  await page.goto(`${server.url}/studio`);
  await page
    .getByLabel('Choose files')
    .setInputFiles({ name: 'grid.json', mimeType: 'text/plain', buffer: Buffer.from(grid()) });
  await page.locator('.verdict[aria-busy=false]').waitFor();

  async function drag(label) {
    const frame = page.getByRole('application');
    const scrollOf = () => frame.evaluate(({ scrollLeft, scrollTop }) => `${scrollLeft} ${scrollTop}`);
    const before = await scrollOf();
    await page.mouse.move(260, 260);
    await page.mouse.down();
    const frames = await framesDuring(page, async () => {
      for (let move = 0; move < MOVES; move++)
        await page.mouse.move(260 + 150 * Math.sin(move / 15), 110 + 150 * Math.cos(move / 15));
    });
    await page.mouse.up();
    if ((await scrollOf()) === before) throw new Error('The map did not move.');
    const slowest = percentile(frames, 1).toFixed(0);
    console.log(
      `Dragging ${COLUMNS * ROWS} rooms, ${label}: a frame's p95 ${against(percentile(frames, 0.95), FRAME_MS, ' ms')}, slowest ${slowest} ms`,
    );
  }

  await drag('as it opens');
  for (let step = 0; step < 4; step++) await page.getByRole('button', { name: 'Zoom out' }).click();
  await drag('zoomed out');
  const typing = await framesDuring(page, () =>
    page.getByLabel('Description').pressSequentially('And a smell of apples. ', { delay: 100 }),
  );
  console.log(`Typing in a form beside it: the slowest frame ${percentile(typing, 1).toFixed(0)} ms`);
  await browser.close();
  await server.stop();
}
