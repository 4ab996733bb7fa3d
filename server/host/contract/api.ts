// The seam between the host and the HTTP routes that need an account.

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

export interface Caller {
  /** The one that `resume` takes, or '' if none was sent. */
  readonly token: string;
  readonly address: string;
}

export interface Answer {
  readonly status: number;
  /** Sent as JSON, unless it is a download. */
  readonly body: unknown;
  /** The body is then the file's text or bytes. */
  readonly download?: { readonly name: string; readonly contentType: string };
}

export interface UploadLimits {
  readonly maxBytes: number;
  readonly maxFiles: number;
}

export interface BodyLimits {
  /** Of JSON. */
  readonly maxBytes: number;
  /** What a longer body is told. */
  readonly tooLarge: string;
  /** Present if it takes a multipart form too, whose files are then the field `files`, as `{ name, content }`. */
  readonly upload?: UploadLimits;
}

export interface Endpoint {
  readonly method: Method;
  /** Below `/api/`, with `:name` for a parameter. */
  readonly path: string;
  readonly bodyLimits: BodyLimits;
  /**
   * Asked before a body of up to so many bytes is read. It gives a refusal, or else sets memory aside for the body and
   * gives the function that frees it.
   */
  admit(caller: Caller, bodyBytes: number): Answer | (() => void);
  /** `input` has the fields of the query, the body and the path. It resolves only after the commit, and never rejects. */
  call(caller: Caller, input: Readonly<Record<string, unknown>>): Promise<Answer>;
}
