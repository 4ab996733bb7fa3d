// The ways in which the runner refuses a job. Any other error is the job's own, or the machine's.

/** The job passed a limit on time or memory, and would do so again. */
export class PastLimit extends Error {}

export class OutOfMemory extends PastLimit {}

/** The asker already has as many jobs waiting in the lane as it allows. */
export class TooManyWaiting extends Error {}
