import { useState, type FormEvent, type ReactElement } from 'react';
import type { ListedArticle } from '../../advisory/listing';
import { compareNames, productsOf, rowsFor } from '../../advisory/products';
import type { checkVersion, Verdict } from '../../advisory/verdict';
import { buttonClass } from '../common/Button';
import { SiteLink } from '../common/SiteLink';
import { Field } from './Field';
import * as styles from './VersionChecker.module.css';

/** An advisory's rows. Away from its own page, an answer also gives its advice and a link to it. */
type Source = Pick<ListedArticle, 'affected'> & Partial<ListedArticle>;
type Answer = Verdict & Partial<Source>;

const NOT_LOADED: Verdict = {
  kind: 'unknown',
  headline: 'Cannot tell',
  detail: 'The checker did not load. Check your connection and try again.',
};

/** Most readers never ask, so the comparison is fetched when one reaches the form. */
const loadChecker = (): Promise<{ checkVersion: typeof checkVersion } | null> =>
  import('../../advisory/verdict').catch(() => null);

async function ask(sources: Source[], product: string, version: string): Promise<Answer[]> {
  const checker = await loadChecker();
  if (!checker) return [NOT_LOADED];
  const answers = sources
    .filter(({ affected }) => rowsFor(product, affected).length > 0)
    .map((source) => ({ ...source, ...checker.checkVersion(source.affected, product, version) }));
  return ['affected', 'unknown', 'not-affected'].flatMap((kind) =>
    answers.filter((each) => each.kind === kind),
  );
}

export function VersionChecker({ sources }: { sources: Source[] }): ReactElement | null {
  const products = productsOf(sources.flatMap(({ affected }) => affected)).sort(compareNames);
  const [only] = products.length === 1 ? products : [];
  const [chosen, setChosen] = useState('');
  const [version, setVersion] = useState('');
  const [result, setResult] = useState<{ question: string; answers: Answer[] }>();
  if (products.length === 0) return null;

  const product = only ?? chosen;
  const question = `${product} ${version}`;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void ask(sources, product, version).then((answers) => setResult({ question, answers }));
  };
  // An answer must never stand beside a version that it was not given for.
  const answers = result?.question === question ? result.answers : [];

  return (
    <section data-derived className={`screen-only ${styles.checker}`} aria-labelledby="amIAffected">
      <h2 id="amIAffected">Am I affected?</h2>
      <noscript>
        This check needs JavaScript. Compare your version with the advisory’s table instead.
      </noscript>
      <form className="needs-script" onSubmit={submit} onFocus={() => void loadChecker()}>
        <p>The check runs in your browser. Nothing you type is sent.</p>
        <div className={styles.fields}>
          <Field
            label="Product"
            placeholder={only ? undefined : 'Choose a product'}
            options={products}
            value={product}
            onChange={setChosen}
            required
          />
          <Field
            label="Version"
            placeholder="Exact version or build"
            value={version}
            onChange={setVersion}
            required
          />
          <button type="submit" className={buttonClass}>
            Check
          </button>
        </div>
      </form>
      <div role="status">
        {answers.map(({ kind, headline, detail, route, title, advisory }) => (
          <p key={route ?? kind} className={styles.answer} data-verdict={kind}>
            <strong>{headline}.</strong> {detail}
            {kind === 'affected' && advisory?.action && ` ${advisory.action}`}{' '}
            {route && <SiteLink href={route}>{title}</SiteLink>}
          </p>
        ))}
      </div>
    </section>
  );
}
