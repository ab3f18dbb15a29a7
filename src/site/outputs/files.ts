type Content = string | Uint8Array;

/** Generated files by address. Each is made only when its function is called, so listing them is cheap. */
export type Files = Record<string, () => Content | Promise<Content>>;
