// The ECHO option, which hides passwords. It follows our wish without waiting for answers, because TinTin++ gives none
// to WONT, and would show the next password.
import { OPTION, WILL, WONT } from './codes.ts';
import { encodeNegotiation } from './encode.ts';
import type { Output } from './output.ts';

export class Echo {
  readonly #output: Output;
  #isStarted = false;
  #wantsHidden = false;
  #client: 'showing' | 'hiding' | 'refusing' = 'showing';

  constructor(output: Output) {
    this.#output = output;
  }

  get canHide(): boolean {
    return this.#isStarted && this.#client !== 'refusing';
  }

  /** The client has shown that it speaks telnet, perhaps after it was asked for a password. */
  start(): void {
    if (this.#isStarted) return;
    this.#isStarted = true;
    if (this.#wantsHidden) this.#sendWish();
  }

  hide(isHidden: boolean): void {
    if (isHidden === this.#wantsHidden) return;
    this.#wantsHidden = isHidden;
    if (this.#isStarted) this.#sendWish();
  }

  hearDo(): void {
    this.#client = 'hiding';
    if (!this.#wantsHidden) this.#sendWish();
  }

  /** Returns whether it is a new refusal. BusyBox hides once, and refuses ever after. */
  hearDont(): boolean {
    // From a client that was hiding, it answers an earlier WONT, whatever we have asked since.
    if (this.#client === 'hiding') this.#client = 'showing';
    else if (this.#client === 'showing' && this.#wantsHidden) {
      this.#client = 'refusing';
      return true;
    }
    return false;
  }

  #sendWish(): void {
    this.#output.add(encodeNegotiation(this.#wantsHidden ? WILL : WONT, OPTION.echo));
  }
}
