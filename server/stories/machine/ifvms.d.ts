// The parts of ifvms 1.1.6 that are used here. Most are its internals, which is why its version is pinned.

declare module 'ifvms' {
  interface PendingRead {
    readonly storer: number;
    readonly bufaddr?: number;
    readonly parseaddr?: number;
    readonly buffer?: readonly number[];
  }

  class ZVM {
    /** All of the story's memory, and the part of it that can change. */
    m: DataView;
    ram: DataView;
    origram: Uint8Array;
    staticmem: number;
    globals: number;
    /** The address that object 0 would have. */
    objects: number;
    dict: number;
    dictionaries: Record<number, unknown>;
    version: number;
    pc: number;
    sp: number;
    get frameptr(): number;
    set frameptr(address: number | undefined);
    stack: DataView;
    undo: unknown[];
    undo_len: number;
    /** Compiled blocks and decoded strings, by address. */
    jit: Record<number, ((machine: ZVM) => number | undefined) | undefined>;
    quit: number;
    xorshift_seed: number;
    statuswin: boolean;
    unicode_table: Record<number, string>;
    read_data: PendingRead;
    fileref_data: { readonly func: string };
    io: {
      bold: number;
      italic: number;
      reverse: number;
      mono: number;
      streams: [input: number, screen: number, script: object, tables: [address: number, text: string][], log: object];
    };

    prepare(story: Uint8Array, options: { Glk: object }): void;
    start(): void;
    run(): void;
    restart(): void;
    compile(): void;
    ret(result: number): void;
    random(range: number): number;
    variable(variable: number, value: number): void;
    init_text(): void;
    decode(address: number, bytes: number): { toString(): string };
    abbr(index: number): unknown;
    tokenise(text: number, parse: number, dictionary?: number, flag?: number): void;
    copy_table(from: number, to: number, size: number): void;
    scan_table(key: number, address: number, length: number, form?: number): number;
    get_parent(object: number): number;
    get_child(object: number): number;
    get_sibling(object: number): number;
    insert_obj(object: number, holder: number): void;
    save_undo(pc: number, variable: number): number;
    save_file(pc: number): ArrayBuffer;
    /** Returns 0 for a save of another story. */
    restore_file(quetzal: Uint8Array): number;
    /** Finishes the story's own save or restore, which fails if there is no file. */
    save_restore_handler(file?: Uint8Array): void;
    fileref_create_by_prompt(request: { func: string }): void;
    handle_line_input(length: number): void;
    text_to_zscii(text: string): number[];
    read(storer: number, text: number, parse: number): void;
    read_char(storer: number): void;
    input_stream(): void;
    output_stream(stream: number, table: number): void;
    _print(text: string): void;
    format(): void;
    open_windows(): void;
    update_screen_size(): void;
    v3_status(): void;
    split_window(rows: number): void;
    set_window(window: number): void;
    set_cursor(row: number, column: number): void;
    get_cursor(table: number): void;
    erase_window(window: number): void;
    erase_line(value: number): void;
  }

  const library: { ZVM: typeof ZVM };
  export default library;
}
