// Takes a sample from the docs, so that what they show is what is tested.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../support/process.ts';

export function sampleFrom(page: string, language: string) {
  return readFileSync(join(ROOT, 'docs', page), 'utf8')
    .split(`\`\`\`${language}\n`)[1]!
    .split('```')[0]!;
}
