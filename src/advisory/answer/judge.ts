import type { SchemeName, Statement } from '../model';
import { orderingOf } from '../../versions/ordering';
import type { Scheme } from '../../versions/schemes/scheme';
import { readPasted } from '../../versions/vendor/pasted';
import { tidy } from '../../versions/vendor/version';
import { verdictByPlace } from './place';
import { namedIn } from './spans';
import type { Schemes, Verdict } from './types';
import { vendorVerdict } from './vendor';
import { cannotTell, notAffected, worstOf } from './verdicts';

const namesIn = (statements: Statement[]): string[] => [
  ...new Set(statements.flatMap(({ device, product }) => [device, product.name, ...product.aliases])),
];

function ecosystemVerdict(statements: Statement[], typed: string, scheme: Scheme): Verdict {
  const ordering = orderingOf(scheme);
  const text = tidy(typed);
  // Maven and RPM would take "log4j-core-2.14.1.jar" or "v2.1" as it stands, and order it before every number.
  const hasPrefix =
    /^\p{L}.*\d\.\d/u.test(text) && !namedIn(statements).some((version) => /^\p{L}/u.test(version));
  const bare = hasPrefix ? text.replace(/^v(?=\d)/i, '') : text;
  if (scheme.isValid(bare) && (!hasPrefix || bare !== text))
    return verdictByPlace(bare, statements, ordering);
  const pasted = readPasted(text, namesIn(statements));
  if (pasted && !pasted.strangeWords && pasted.version !== text && scheme.isValid(pasted.version))
    return verdictByPlace(pasted.version, statements, ordering);
  return cannotTell('not-a-version', namedIn(statements)[0]);
}

/** `affected: none`, with no versions named beside it. */
function clearsProduct({ status, unaffectedRanges, otherVersions }: Statement): boolean {
  return (
    status === 'not-affected' &&
    (otherVersions ?? (unaffectedRanges.length === 0 && 'unaffected')) === 'unaffected'
  );
}

/**
 * The verdict on what a reader typed, from the rows for one flaw in one product. Any doubt gives "cannot tell".
 * The `neighbours` are the advisory's rows for other products, whose versions a reader may have typed by mistake.
 */
export function judge(
  statements: Statement[],
  typed: string,
  schemes: Schemes,
  neighbours: Statement[] = [],
): Verdict {
  const rows = statements.filter((statement) => !clearsProduct(statement));
  const [first] = statements;
  if (first && rows.length === 0) {
    const isConditional = statements.every(({ condition }) => condition !== null);
    return isConditional
      ? cannotTell('only-on-condition', first.condition ?? '')
      : notAffected('product-unaffected');
  }
  if (rows[0] && rows.every(({ status }) => status === 'unread'))
    return cannotTell('unread-row', rows[0].affected);

  const inScheme = (name: SchemeName): Verdict => {
    const own = rows.filter(({ scheme }) => scheme === name);
    if (name === 'vendor') return vendorVerdict(own, typed, namesIn(own), neighbours);
    const scheme = schemes[name];
    if (!scheme) throw new Error(`The ${name} scheme has not been loaded.`);
    return ecosystemVerdict(own, typed, scheme);
  };
  return worstOf([...new Set(rows.map(({ scheme }) => scheme))].map(inScheme));
}
