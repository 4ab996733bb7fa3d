// Logs go to standard error: JSON lines for a file or a collector, and plain lines for a terminal.
import pino, { type Logger } from 'pino';

export async function openLog(level: string): Promise<Logger> {
  if (!process.stderr.isTTY) {
    // A log that cannot be written, as on a full disk, must not stop the game.
    return pino(
      { level },
      pino.destination({ dest: 2, sync: true, maxLength: 1024 * 1024 }).on('error', () => {}),
    );
  }
  const { default: pretty } = await import('pino-pretty');
  return pino(
    { level },
    pretty({ destination: 2, sync: true, ignore: 'pid,hostname', singleLine: true, translateTime: 'SYS:HH:MM:ss' }),
  );
}
