import { useState, type FormEvent, type ReactElement } from 'react';
import { INVENTORY_ROUTE } from '../../inventory/data';
import type { Findings, Product } from '../../advisory/model';
import { compareNames, isCalled, productsIn } from '../../advisory/products';
import { buttonClass } from '../common/Button';
import { SiteLink } from '../common/SiteLink';
import { useKept } from '../place/use-kept';
import { Answer } from './Answer';
import { fetchAdvisories } from './fetch-advisories';
import { Field } from './Field';
import { loadAsk, useReplies, type Question } from './use-replies';
import * as styles from './VersionChecker.module.css';

interface Props {
  /** One article's. Without them the checker answers from every advisory, which it fetches on first use. */
  findings?: Findings;
  /** The only product to ask about. */
  product?: string;
}

/** Past this many, typing a name is quicker than finding it in a list. */
const MAX_LISTED = 20;

export function VersionChecker({ findings, product: given }: Props): ReactElement {
  const [question, setQuestion] = useKept<Question>('checker', { product: '', version: '', isAsked: false });
  const [fetched, setFetched] = useState<Product[]>([]);
  const products = findings ? productsIn(findings.affected) : fetched;
  const names = given ? [given] : products.map(({ name }) => name).sort(compareNames);
  const isListed = !!given || (!!findings && names.length <= MAX_LISTED);
  const [only] = isListed && names.length === 1 ? names : [];
  const product = only ?? question.product;
  const replies = useReplies(question, product, findings);

  // A failure here is reported when the question is asked.
  const prepare = (): void => {
    loadAsk().catch(() => null);
    if (findings || fetched.length > 0) return;
    fetchAdvisories()
      .then((articles) =>
        setFetched(
          productsIn(
            articles.flatMap(({ affected, withoutRows = [] }) => [
              ...affected,
              ...withoutRows.map((product) => ({ product })),
            ]),
          ),
        ),
      )
      .catch(() => null);
  };
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setQuestion({ ...question, isAsked: true });
  };
  const edit = (key: 'product' | 'version') => (value: string) =>
    setQuestion({ ...question, [key]: value, isAsked: false });
  const hint = products.find((each) => isCalled(each, product))?.hint;

  return (
    <section data-derived className={`screen-only ${styles.checker}`} aria-labelledby="amIAffected">
      <h2 id="amIAffected">Am I affected?</h2>
      <noscript>
        This check needs JavaScript. Compare your version with the advisory’s table instead.
      </noscript>
      <form className="needs-script" method="dialog" autoComplete="off" onSubmit={submit} onFocus={prepare}>
        <p>
          The check runs in your browser. Nothing you type is sent.{' '}
          <SiteLink href={INVENTORY_ROUTE}>Check a whole inventory</SiteLink>
        </p>
        <div className={styles.fields}>
          <Field
            label="Product"
            placeholder={only ? undefined : isListed ? 'Choose a product' : 'Type a product’s name'}
            {...(isListed ? { options: names } : { suggestions: names })}
            value={product}
            onChange={edit('product')}
            required
          />
          <Field
            label="Version"
            placeholder="Exact version or build"
            value={question.version}
            onChange={edit('version')}
            required
          />
          <button type="submit" className={buttonClass}>
            Check
          </button>
        </div>
        {hint && <p className={styles.hint}>Where to find it: {hint}</p>}
      </form>
      <div role="status">
        {replies.map((reply, index) => (
          <div key={index} className={styles.answer} data-verdict={reply.kind}>
            <Answer {...reply} />
          </div>
        ))}
      </div>
    </section>
  );
}
