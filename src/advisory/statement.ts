import type { Product, Statement } from './model';
import { isCalled } from './products';
import { readVersions } from '../versions/read';
import { SCHEMES } from '../versions/schemes/all';
import { readPurl, schemeForPurl } from './purl';

/** An `affected` row of the frontmatter. */
export interface Row {
  device: string;
  affected: string;
  fixed?: string;
  unaffected?: string;
  purl?: string | null;
  for?: string[];
  when?: string | null;
  update?: string | null;
}

/** Reads a row once, for everything that follows. It holds every scheme, so browser code must not import it. */
export function toStatement(row: Row, catalogue: Product[] = []): Statement {
  const { device, affected, fixed = '', unaffected = '' } = row;
  const unlisted = { name: device, vendor: null, aliases: [], purl: null, cpe: null, hint: null };
  const listed = catalogue.find((product) => isCalled(product, device)) ?? unlisted;
  const product = { ...listed, purl: row.purl ?? listed.purl };
  const scheme = schemeForPurl(product.purl);
  const release = readPurl(product.purl)?.release;
  const cells = { affected, fixed, unaffected };
  return {
    device,
    product,
    scheme,
    ...(release && { release }),
    flaws: row.for ?? [],
    condition: row.when?.replace(/^(?:only )?(?:when|if) /i, '') ?? null,
    update: row.update ?? null,
    ...cells,
    ...readVersions(cells, SCHEMES[scheme], [device, product.name, ...product.aliases]),
  };
}
