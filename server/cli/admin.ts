// `rushlight admin`: runs the host's operations on the database itself. A running server notices within a moment.
import type { Command } from 'commander';
import pino from 'pino';
import { DraftJobs } from '../drafts/draft-jobs.ts';
import { resolveLimits } from '../host/contract/limits.ts';
import { Batch } from '../host/core/batch.ts';
import { createContext } from '../host/core/context.ts';
import { OPERATIONS } from '../host/operations/index.ts';
import {
  isOptional,
  type Operation,
  operate,
  readArguments,
  THE_HOST,
  wordResult,
} from '../host/operations/operation.ts';
import { JobRunner } from '../jobs/job-runner.ts';
import { BackgroundSolver } from '../solver/background/background-solver.ts';
import { visitStore } from '../store/open.ts';
import type { Store } from '../store/store.ts';
import { plainLine } from '../world/text.ts';
import { BUNDLED_MAPS, MIGRATIONS } from './paths.ts';
import { dataOption } from './serve-options.ts';

/** The parameters that may be several words, with no quotes. */
const FREE_TEXT = ['text', 'reason'];

export function addAdminCommands(admin: Command): void {
  for (const operation of OPERATIONS.filter(({ isOnCommandLine }) => isOnCommandLine)) {
    const command = admin.command(operation.name).description(operation.help).addOption(dataOption());
    for (const parameter of operation.parameters) {
      const words = FREE_TEXT.includes(parameter) ? `${parameter}...` : parameter;
      command.argument(isOptional(operation, parameter) ? `[${words}]` : `<${words}>`);
    }
    command.action(() => console.log(runOperation(command.opts().data, operation, command.args)));
  }
  admin
    .command('log')
    .description('List what admins have done.')
    .addOption(dataOption())
    .action(({ data }) => withStore(data, printLog));
}

/** Runs an operation on a data folder. Returns its answer, and throws if it is refused. */
export function runOperation(data: string, operation: Operation, values: readonly string[]): string {
  return withStore(data, (store) => run(store, operation, values));
}

/** Runs the operation as a server would that has nobody connected. */
function run(store: Store, operation: Operation, values: readonly string[]): string {
  const limits = resolveLimits();
  const jobs = new JobRunner(limits);
  const batch = new Batch(
    createContext({
      store,
      limits,
      log: pino({ enabled: false }),
      jobs,
      solver: new BackgroundSolver(jobs, limits),
      draftJobs: new DraftJobs(jobs, limits, BUNDLED_MAPS),
      catalogue: () => [],
      addresses: () => ({ web: '', telnet: '' }),
      onDamage: () => {},
    }),
  );
  const args = readArguments(operation, plainLine(values.join(' ')).trim());
  const result = operate(batch, THE_HOST, operation, args);
  const text = wordResult(operation, args, result);
  if (!result.ok) throw new Error(text);
  batch.commit();
  return text;
}

function printLog(store: Store): void {
  for (const { at, admin, act, subject } of store.adminLog.all()) {
    console.log(`${new Date(at).toISOString()}  ${admin}: ${act} ${subject}`);
  }
}

function withStore<Result>(data: string, use: (store: Store) => Result): Result {
  const store = visitStore(data, MIGRATIONS);
  try {
    return use(store);
  } finally {
    store.close();
  }
}
