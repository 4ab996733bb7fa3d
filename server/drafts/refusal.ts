// Why a job will not do something that an author asked for. The message is for them to read.
import { counted } from '../world/text.ts';

export type Cause = 'too-large' | 'unfit' | 'overtaken';

export class Refusal extends Error {
  override readonly cause: Cause;

  constructor(cause: Cause, message: string) {
    super(message);
    this.cause = cause;
  }
}

export const tooLargeADraft = (maxDraftBytes: number): string =>
  `A draft may hold ${counted(maxDraftBytes, 'byte')}, which is the limit.`;
