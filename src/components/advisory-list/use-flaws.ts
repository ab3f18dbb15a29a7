import { useMemo, useState } from 'react';
import { FLAW_LIST_PATH } from '../../advisory/links';
import {
  FLAWS_PER_PAGE,
  fromAddress,
  isPlain,
  toAddress,
  type FlawRow,
  type View,
} from '../../advisory/listing';
import { nameKey } from '../../advisory/products';
import type { BuiltList } from '../../site/plan/advisories';
import { useJson } from '../common/use-json';
import { useAddress } from '../place/use-address';
import { selectFlaws } from './select-flaws';

interface Flaws {
  view: View;
  change(view: View, entry: 'push' | 'replace'): void;
  /** Starts loading the whole list, before the reader has asked for anything. */
  prepare(): void;
  /** Every row that is at hand: the whole list once it has loaded, and until then this page. */
  known: FlawRow[];
  /** What is on the screen. While `state` is not `ready`, that is the page as built and not the view. */
  shown: Pick<BuiltList, 'page' | 'rows' | 'total'>;
  state: 'ready' | 'loading' | 'failed';
}

/** The flaws that the address asks for. A page is built with only its own rows, and fetches the rest on use. */
export function useFlaws(built: BuiltList, product?: string): Flaws {
  const [address, write] = useAddress();
  const view = useMemo(
    () =>
      address ? fromAddress(address) : { ...fromAddress({ pathname: '', search: '' }), page: built.page },
    [address, built.page],
  );
  const [isPrepared, setPrepared] = useState(false);
  const isBuiltView = isPlain(view) && view.page === built.page;
  const hasEveryRow = built.total === built.rows.length;
  const { data, hasFailed } = useJson<FlawRow[]>(
    FLAW_LIST_PATH,
    !hasEveryRow && (isPrepared || !isBuiltView),
    view,
  );

  const all = useMemo(() => {
    if (hasEveryRow) return built.rows;
    const key = product && nameKey(product);
    return key ? data?.filter(({ products }) => products.some((name) => nameKey(name) === key)) : data;
  }, [hasEveryRow, built.rows, data, product]);

  const shown = useMemo(() => {
    if (isBuiltView || !all) return built;
    const matches = selectFlaws(all, view);
    const page = Math.max(1, Math.min(view.page, Math.ceil(matches.length / FLAWS_PER_PAGE)));
    return {
      page,
      rows: matches.slice((page - 1) * FLAWS_PER_PAGE, page * FLAWS_PER_PAGE),
      total: matches.length,
    };
  }, [isBuiltView, all, built, view]);

  return {
    view,
    change: (next, entry) => write(toAddress(built.listRoute, next), entry),
    prepare: () => setPrepared(true),
    known: all ?? built.rows,
    shown,
    state: isBuiltView || all ? 'ready' : hasFailed ? 'failed' : 'loading',
  };
}
