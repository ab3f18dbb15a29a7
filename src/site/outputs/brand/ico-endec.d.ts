declare module 'ico-endec' {
  export function encode(pngImages: Buffer[]): Buffer;
}
