import type { Company } from '../pipeline/settings';

type MapSettings = Company['map'];

/** Degrees either side of the marker: about a kilometre. */
const REACH = 0.01;

export function mapEmbedUrl({ latitude, longitude, embed }: MapSettings): string {
  if (embed) return embed;
  const [x, y] = [Number(longitude), Number(latitude)];
  const box = [x - REACH, y - REACH, x + REACH, y + REACH].map((degrees) => degrees.toFixed(4)).join();
  return `https://www.openstreetmap.org/export/embed.html?bbox=${box}&layer=mapnik&marker=${y},${x}`;
}

export function directionsUrl({ latitude, longitude }: MapSettings): string {
  return `https://www.google.com/maps/dir/?api=1&destination=${Number(latitude)},${Number(longitude)}`;
}
