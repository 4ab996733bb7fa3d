// `rushlight schema`: prints the JSON Schema with which an editor completes a native world or a rules file.
import { printSchema } from '../formats/native/print.ts';

export function schema({ rules }: { rules?: boolean }): void {
  console.log(printSchema(rules ? 'rules' : 'world'));
}
