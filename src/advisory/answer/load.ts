import type { Statement } from '../model';
import { loadScheme } from '../../versions/schemes/load';
import type { Schemes } from './types';

/** Fetches the code of the schemes that these rows use, and of no other. */
export async function loadSchemesFor(statements: Pick<Statement, 'scheme'>[]): Promise<Schemes> {
  const names = [...new Set(statements.map(({ scheme }) => scheme))].filter((name) => name !== 'vendor');
  const schemes = await Promise.all(names.map(loadScheme));
  return Object.fromEntries(schemes.map((scheme) => [scheme.name, scheme]));
}
