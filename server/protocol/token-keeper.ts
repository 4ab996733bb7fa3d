// The tokens that may sign a link in: the one that it holds, and one of its own choosing that it may have been granted.

function newToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export class TokenKeeper {
  held: string | undefined;
  #next = newToken();
  #mayHoldNext = false;
  #untried: string[] = [];

  /** The token to resume with on this socket, if any is left. */
  get toTry(): string | undefined {
    return this.#untried[0];
  }

  /** For a new socket. */
  tryAfresh(): void {
    this.#untried = [this.held, this.#mayHoldNext && this.#next].filter((token) => typeof token === 'string');
  }

  /** Returns the token that has just been tried. */
  finishTry(): string | undefined {
    return this.#untried.shift();
  }

  /** The token to ask for with a line that may earn one, so that the loss of the reply does not lose the account. */
  proposeNext(): string {
    this.#mayHoldNext = true;
    return this.#next;
  }

  forgetNext(): void {
    this.#next = newToken();
    this.#mayHoldNext = false;
  }
}
