// What a player can name, and what they can try with it. Neither list gives a puzzle away.

export interface Option {
  readonly label: string;
  /** The line to send, as a player would type it. One that ends in a space is for the player to finish. */
  readonly command: string;
  /** Where it needs a second thing or a topic: the label's two halves, as in "give to" and "Alf". */
  readonly action?: string;
  readonly other?: string;
  /** Set where the thing is plainly for this, as a closed chest is for opening. */
  readonly likely?: true;
}

export interface Nameable {
  readonly name: string;
  readonly kind: 'item' | 'carried' | 'scenery' | 'character' | 'player';
  /** Other words for it, folded, by which it can be found in a text. */
  readonly aliases?: readonly string[];
}
