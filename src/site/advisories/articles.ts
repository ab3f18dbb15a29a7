import type { AdvisoryArticle } from '../../advisory/model';
import type { Outline } from '../../pipeline/document';
import { newestFirst } from '../plan/articles';

/** The articles that have an `advisory` block, newest first. */
export function advisoryArticles(documents: Outline[]): AdvisoryArticle[] {
  return newestFirst(documents).flatMap(({ route, meta }) =>
    meta.advisory ? [{ ...meta, route, advisory: meta.advisory }] : [],
  );
}
