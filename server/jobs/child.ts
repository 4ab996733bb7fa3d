// The program that a job process runs. It answers each request with one reply, and ends when the server does.

export interface Request {
  /** The URL of a module whose exported functions are jobs. */
  readonly module: string;
  /** Absent if the module is only to be loaded. */
  readonly call?: { readonly name: string; readonly args: readonly unknown[] };
}

export type Reply = { readonly result: unknown } | { readonly error: { message: string; stack?: string } };

async function replyTo({ module, call }: Request): Promise<Reply> {
  try {
    const jobs = await import(module);
    return { result: call && (await jobs[call.name](...call.args)) };
  } catch (error) {
    const { message, stack } = error instanceof Error ? error : new Error(String(error));
    return { error: { message, stack } };
  }
}

process.on('message', async (request: Request) => process.send?.(await replyTo(request)));
