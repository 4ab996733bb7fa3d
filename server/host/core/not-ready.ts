// How a task waits for something that is made in another process, without splitting into two commits.

/** The commit loop undoes the task that throws this, and runs all of it again once `until` resolves. */
export class NotReady extends Error {
  /** What it resolves to is kept in memory until then. If it is absent, the task is refused with the message. */
  readonly until: Promise<unknown> | undefined;

  constructor(untilOrRefusal: Promise<unknown> | string) {
    const isRefusal = typeof untilOrRefusal === 'string';
    super(isRefusal ? untilOrRefusal : 'Not ready yet.');
    this.until = isRefusal ? undefined : untilOrRefusal;
  }
}
