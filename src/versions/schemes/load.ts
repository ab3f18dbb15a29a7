import { vendor } from '../vendor';
import type { Scheme, SchemeName } from './scheme';

const LOADERS: Record<SchemeName, () => Promise<Scheme>> = {
  semver: async () => (await import('./semver')).semver,
  pep440: async () => (await import('./pep440')).pep440,
  maven: async () => (await import('./maven')).maven,
  debian: async () => (await import('./debian')).debian,
  vendor: async () => vendor,
  cpan: async () => (await import('./cpan')).cpan,
  rpm: async () => (await import('./rpm')).rpm,
};

/** For the browser, which fetches a scheme's code only when a product needs it. */
export function loadScheme(name: SchemeName): Promise<Scheme> {
  return LOADERS[name]();
}
