// `rushlight convert`: prints a world, with its rules file, in the native format.
import { formatDiagnostic } from '../formats/diagnostic.ts';
import { loadWorld } from '../formats/load.ts';
import { printNative } from '../formats/native/print.ts';

export function convert(path: string): void {
  const { diagnostics, definition } = loadWorld(path);
  for (const diagnostic of diagnostics) console.error(formatDiagnostic(diagnostic));
  if (definition) console.log(printNative(definition));
  else process.exitCode = 1;
}
