// Copying to the clipboard.

/** Select the text first: over plain HTTP there is no `navigator.clipboard`, and only a selection can be copied. */
export async function copySelected(text: string): Promise<boolean> {
  if (!navigator.clipboard) return document.execCommand('copy');
  return navigator.clipboard.writeText(text).then(
    () => true,
    () => document.execCommand('copy'),
  );
}
