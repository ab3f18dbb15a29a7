import { loadScheme } from '../../versions/schemes/load';
import type { Scheme } from '../../versions/schemes/scheme';
import { vendor } from '../../versions/vendor';
import type { Statement } from '../model';
import type { Schemes } from './types';

/** Fetches the code of the schemes that these rows use, and of no other. */
export async function loadSchemesFor(statements: Pick<Statement, 'scheme'>[]): Promise<Schemes> {
  const schemes = await Promise.all([...new Set(statements.map(({ scheme }) => scheme))].map(loadScheme));
  return Object.fromEntries(schemes.map((scheme) => [scheme.name, scheme]));
}

export function schemeOf({ scheme: name }: Pick<Statement, 'scheme'>, schemes: Schemes): Scheme {
  const scheme = { vendor, ...schemes }[name];
  if (!scheme) throw new Error(`The ${name} scheme has not been loaded.`);
  return scheme;
}
