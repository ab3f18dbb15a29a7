import sharp from 'sharp';

export function svg(width: number, height: number, body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`;
}

export function png(drawing: string): Promise<Buffer> {
  return sharp(Buffer.from(drawing)).png().toBuffer();
}
