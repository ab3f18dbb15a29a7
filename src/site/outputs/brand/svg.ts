/** The brand's colours, as in `tokens.css`: a picture cannot read the page's custom properties. */
export const COLOURS = {
  navy: '#081530',
  blue: '#1552e0',
  pale: '#9cbeff',
  white: '#fff',
} as const;

export function svg(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}
