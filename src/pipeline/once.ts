/** Loads on first use, and remembers. Under tsx, repeating an `import()` is slow, since each asks the loader's thread. */
export function once<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () => (loading ??= load());
}
