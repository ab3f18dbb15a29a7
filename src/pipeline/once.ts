/** Loads on first use, and remembers. Under tsx, even a repeated `import()` waits for another thread. */
export function once<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  return () => (loading ??= load());
}
