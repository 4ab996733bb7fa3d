// All that can be said of a Z-machine story: whether its file is sound, and whether it runs.

import { isError, quote } from '../formats/diagnostic.ts';
import { startOf } from '../formats/reading/source.ts';
import { diagnose } from '../formats/report.ts';
import type { LoadedStory } from '../formats/story.ts';
import { flattened } from '../protocol/blocks.ts';
import { requestIn } from '../stories/lines.ts';
import { SoloStory } from '../stories/solo-story.ts';
import { STORY_FORMAT } from '../stories/story-file.ts';
import { StoryFailure, type StoryRunner } from '../stories/story-runner.ts';
import { counted, squeeze } from '../world/text.ts';
import type { Finding } from './finding.ts';
import type { Walkthrough } from './walkthrough.ts';
import { stepsIn } from './walkthrough.ts';

export async function checkStory(
  id: string,
  path: string,
  { story, diagnostics }: LoadedStory,
  runner: StoryRunner,
  walkthrough?: Walkthrough,
): Promise<Finding> {
  const finding = { world: id, format: STORY_FORMAT, diagnostics, ignoredKeys: [] };
  if (!story || diagnostics.some(isError)) return { ...finding, verdict: 'invalid' };
  const opening = await runner.begin(story, walkthrough?.seed ?? 1);
  if (opening instanceof StoryFailure) {
    const failure = diagnose('story-fails', startOf(path), `It cannot begin. ${opening.reason}`);
    return { ...finding, diagnostics: [failure], verdict: 'invalid' };
  }
  const reason = 'A story is a compiled program, so it has no proof.';
  if (!walkthrough) return { ...finding, verdict: 'unknown', reason };

  const solo = new SoloStory(runner, story, opening);
  const steps = stepsIn(walkthrough.source);
  for (const [index, { line, place }] of steps.entries()) {
    const request = requestIn(story, line);
    const notPlayed = { ok: false, text: 'It is not a line for the story.' };
    const { ok, text } = request ? (request.name === 'undo' ? solo.undo() : notPlayed) : await solo.type(line);
    if (ok) continue;
    const failure = diagnose('walkthrough-fails', place, `Step ${index + 1}, ${quote(line)}, fails: ${squeeze(text)}`);
    return { ...finding, diagnostics: [failure], verdict: 'unknown', reason };
  }
  // A story gives no sign of a win, so its last words are left for the reader to judge.
  const { roomName, score, passage } = solo.position;
  const where = `${roomName && ` in ${quote(roomName)}`}${score === undefined ? '' : ` with a score of ${score}`}`;
  const outcome = `The walkthrough's ${counted(steps.length, 'step')} ran, and ended${where} at: ${squeeze(flattened(passage))}`;
  return { ...finding, verdict: 'unknown', reason: `${reason} ${outcome}` };
}
