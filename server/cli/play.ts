export async function play(_path: string, _options: { seed?: number; json?: boolean }): Promise<void> {}
