import { vendor } from '../vendor';
import { cpan } from './cpan';
import { debian } from './debian';
import { maven } from './maven';
import { pep440 } from './pep440';
import { rpm } from './rpm';
import type { Scheme, SchemeName } from './scheme';
import { semver } from './semver';

/** Every scheme at once, for the build and the commands. Browser code uses `loadScheme`. */
export const SCHEMES: Record<SchemeName, Scheme> = { semver, pep440, maven, debian, rpm, cpan, vendor };
