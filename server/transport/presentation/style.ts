// How text is to look on one connection: the player's choices, and failing those what the client declares.
import type { Preferences } from '../../protocol/messages.ts';

export type Style = Required<Preferences>;

/** For a client that declares nothing: the text exactly as it is. */
export const PLAIN: Style = { colour: false, width: 0, ascii: false, screenReader: false };

export function styleOf(chosen: Preferences, declared: Style): Style {
  const screenReader = chosen.screenReader ?? declared.screenReader;
  return {
    // A screen reader pauses at each line break, and may read colour codes aloud.
    colour: chosen.colour ?? (declared.colour && !screenReader),
    width: chosen.width ?? (screenReader ? 0 : declared.width),
    ascii: chosen.ascii ?? declared.ascii,
    screenReader,
  };
}
