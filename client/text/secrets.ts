// Keeps passwords and return codes out of the transcript and the history, both of which are stored.

export const MASK = '••••••••';

/** "connect wire to bell" is left alone, as it is surely meant for the world. */
const BEFORE_PASSWORD =
  /(?:^|[.,;]|\s(?:then|and)\s)[\s/]*(?:(?:register|password)\s+|(?:connect|create)\s+\S+\s+(?!\s|(?:to|with|and) ))(?=\S)/i;

export function withoutPassword(line: string): string {
  const match = BEFORE_PASSWORD.exec(line);
  return match ? line.slice(0, match.index + match[0].length) + MASK : line;
}

/** Replaces each line that holds the code, in whatever case. */
export function withoutReturnCode(text: string, returnCode: string | undefined): string {
  if (!returnCode) return text;
  const holdsCode = (line: string): boolean => line.toUpperCase().includes(returnCode.toUpperCase());
  const lines = text.split('\n').map((line) => (holdsCode(line) ? 'Your return code is kept under Account.' : line));
  return lines.join('\n');
}
