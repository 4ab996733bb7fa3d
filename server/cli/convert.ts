// `rushlight convert`: prints a world, with its rules file, in the native format.
import { printNative } from '../formats/native/print.ts';
import { openWorld } from './open-world.ts';

export function convert(path: string): void {
  const opened = openWorld(path);
  if (opened) console.log(printNative(opened.definition));
}
