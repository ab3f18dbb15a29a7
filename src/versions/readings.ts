/** Reading a reader's text comes before any look-up, and gives every version that the text could mean. */
import { isOfSameSeries } from './lines';
import type { Reading, Scheme } from './schemes/scheme';
import { findVersions } from './vendor/pasted';
import { tidy } from './vendor/version';

/** An epoch, as in 2:9.0 or 1!2.0, or a letter or two, as in r09. */
const PREFIX = /^(?:\d+[:!]|[a-z]{1,2}(?=\d))/i;
const prefixOf = (version: string): string => PREFIX.exec(version)?.[0] ?? '';

/** A prefix on one side only may count or not: beside `< 2:9.1`, 9.2 is 9.2 and 2:9.2. A `v` never counts. */
function withPrefixes(version: string, named: string[]): string[] {
  const own = prefixOf(version);
  const theirs = named.map(prefixOf).filter((prefix) => !own !== !prefix);
  const others = theirs.map((prefix) => prefix + version.slice(own.length));
  const isOnlyV = theirs.length === named.length && theirs.every((prefix) => /^v$/i.test(own + prefix));
  return isOnlyV && others.length > 0 ? others : [version, ...others];
}

/** `named` holds the versions that the product's rows spell out, which show how it is numbered. */
export function readingsOf(
  typed: string,
  scheme: Scheme,
  named: string[],
  productNames: string[],
): Reading[] {
  // "0" only says "from the start".
  const models = named.filter((version) => !/^[0.]+(?:-0)?$/.test(version));
  if (scheme.readings) return scheme.readings(typed, models, productNames);
  const text = tidy(typed);
  // Maven and RPM would take "log4j-core-2.14.1.jar" as it stands, and order it before every number.
  const hasName =
    /^\p{L}.*\d\.\d/u.test(text) &&
    !PREFIX.test(text) &&
    !models.some((version) => /^\p{L}{3}/u.test(version));
  const found =
    scheme.isValid(text) && !hasName ? [{ version: text }] : findVersions(text, models, productNames);
  return found.flatMap((reading) =>
    [...new Set(withPrefixes(reading.version, models))]
      .filter((version) => scheme.isValid(version))
      .map((version): Reading => ({
        ...(!isOfSameSeries(version, models) && { doubt: 'other-numbering' }),
        ...reading,
        version,
      })),
  );
}
