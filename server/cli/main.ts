#!/usr/bin/env node
// The `rushlight` command. A subcommand's code is loaded only when it runs, so that each starts quickly.
import './node-version.mjs';
import { Command, Option } from 'commander';
import { plainText } from '../world/text.ts';
import { positiveNumber, wholeNumber } from './options.ts';
import { VERSION } from './paths.ts';
import { addServeOptions, dataOption } from './serve-options.ts';

const seed = wholeNumber(-(2 ** 31), 2 ** 32 - 1);

const program = new Command('rushlight')
  .description('Turns a text-adventure file into a place where friends play together.')
  .version(VERSION);

addServeOptions(program.command('serve'))
  .description('serve worlds to browsers, WebSocket and telnet')
  .action(async (options) => (await import('./start-serving.ts')).startServing(options));

program
  .command('play')
  .description('play a world in this terminal, with no server')
  .argument('<world>', 'a world file, a Z-machine story, or a folder that is one world')
  .option('--seed <n>', 'fix the dice', seed)
  .option('--players <n>', 'seat several players: a line that starts with 2> is the second’s', wholeNumber(1, 16))
  .option('--json', 'print one JSON object for each line of input')
  .action(async (path, options) => (await import('./play.ts')).play(path, options));

program
  .command('connect')
  .description('play on a server, from this terminal')
  .argument('[url]', "the server's web address", 'http://127.0.0.1:4001')
  .action(async (url) => (await import('./connect.ts')).connect(url));

program
  .command('check')
  .description('report what is wrong with worlds, and whether they can be won')
  .argument('<worlds...>', 'world files, or folders of them')
  .option('--json', 'print one JSON object for each world')
  .addOption(new Option('--csv', 'print a table for a spreadsheet').conflicts('json'))
  .option('--walkthrough <file>', 'play your own solution, one command to a line, and name the first step that fails')
  .option('--seed <n>', "fix the walkthrough's dice", seed, 1)
  .option('--budget <seconds>', 'how long to search each world for a way to win', positiveNumber, 15)
  .action(async (paths, options) => (await import('./check.ts')).check(paths, options));

program
  .command('convert')
  .description('print a world in the native format')
  .argument('<world>', 'a world file, or a folder that is one world')
  .action(async (path) => (await import('./convert.ts')).convert(path));

program
  .command('map')
  .description('print a map of a world as SVG, with a way to win it')
  .argument('<world>', 'a world file, or a folder that is one world')
  .option('--budget <seconds>', 'how long to look for a way to win', positiveNumber, 15)
  .action(async (path, options) => (await import('./map.ts')).map(path, options));

program
  .command('schema')
  .description("print the native format's JSON Schema, for editors")
  .option('--rules', 'print the schema of a rules file instead')
  .action(async (options) => (await import('./convert.ts')).schema(options));

const admin = program.command('admin').description('manage accounts, whether or not the server is running');
if (process.argv.includes('admin')) (await import('./admin.ts')).addAdminCommands(admin);

program
  .command('backup')
  .description('copy the database to a new file, whether or not the server is running')
  .argument('<file>')
  .addOption(dataOption())
  .action(async (file, options) => (await import('./backup.ts')).backup(file, options));

program
  .command('restore')
  .description('put a backup in place of the database, while the server is stopped')
  .argument('<file>')
  .addOption(dataOption())
  .action(async (file, options) => (await import('./backup.ts')).restore(file, options));

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`rushlight: ${plainText(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 1;
}
