// `rushlight convert` and `rushlight schema`: print a world in the native format, and that format's JSON Schema.
import { printNative, printSchema } from '../formats/native/print.ts';
import { openWorld } from './open-world.ts';

export function convert(path: string): void {
  const opened = openWorld(path);
  if (opened) console.log(printNative(opened.definition));
}

export function schema({ rules }: { rules?: boolean }): void {
  console.log(printSchema(rules ? 'rules' : 'world'));
}
