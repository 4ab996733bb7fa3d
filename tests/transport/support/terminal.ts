// Runs a program on a real terminal, in a tmux server of the test's own.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { scratchFolder } from '../../support/files.ts';

/** `files` are put in the program's folder, which is also its home. */
export function openTerminal(command: string[], files = {}) {
  const home = scratchFolder({ ...files, 'tmux.conf': 'set -g remain-on-exit on\nset -g status off\n' });
  const env = { PATH: process.env.PATH, HOME: home, LANG: 'C.UTF-8', TERM: 'xterm' };
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-S', join(home, 'socket'), ...args], { cwd: home, env, encoding: 'utf8' });
  tmux('-f', 'tmux.conf', 'new-session', '-d', '-x', '100', '-y', '100', ...command);
  onTestFinished(() => void tmux('kill-server'));

  const terminal = {
    /** All that has been on the screen. With `-e`, its colours too. */
    screen: (...flags: string[]) => tmux('capture-pane', '-p', '-S', '-', ...flags).trimEnd(),
    shows: (wanted: string | RegExp) => expect.poll(() => terminal.screen()).toMatch(wanted),
    press: (...keys: string[]) => void tmux('send-keys', ...keys),
    type: (text: string) => terminal.press('-l', text),
    resize: (columns: number) => void tmux('resize-window', '-x', String(columns), '-y', '100'),
    /** Types a line, and waits for what should follow. */
    enter(line: string, wanted: string | RegExp) {
      terminal.type(`${line}\r`);
      return terminal.shows(wanted);
    },
  };
  return terminal;
}
