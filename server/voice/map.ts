// The `map` verb's text.
import type { Viewer } from './voice.ts';

export function mapText(_viewer: Viewer): string {
  throw new Error('The atlas is not built.');
}
