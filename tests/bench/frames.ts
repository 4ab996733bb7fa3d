// How smoothly a page draws.

/** One frame at 60 Hz, with room for a timer's rounding. */
export const FRAME_MS = 17;

/** The time between frames, while `act` runs. */
export async function framesDuring(page, act) {
  await page.evaluate(
    'times = []; requestAnimationFrame(function note(at) { times.push(at); frame = requestAnimationFrame(note); })',
  );
  await act();
  const times = await page.evaluate('cancelAnimationFrame(frame); times');
  return times.slice(1).map((at, index) => at - times[index]);
}
