import type { GatsbyBrowser } from 'gatsby';
import { isListRoute } from '../../blog/listing';
import { glideToTop } from '../common/motion';
import { setLoading } from '../layout/loading';
import { correctAddress } from './correct-address';
import { noteEarlyInput } from './early-input';
import { focusNotedLink, noteLink } from './focus';
import { followHistory } from './navigation';
import { announcePlace, continuedPlace, currentPlace, disclosures, enterPlace, savePlaces } from './places';
import { findAnchor, holdAnchor, holdScroll, noteScroll, releaseScroll } from './scroll';

/** The path of the page that the router has drawn. */
let shownPath: string;
/** Whether the place has changed and the page has yet to be put as it says. */
let isArriving = false;
let repeatEarlyInput: () => void;

function enter(isSamePage: boolean): void {
  if (!enterPlace(isSamePage ? continuedPlace() : { cameFrom: shownPath })) return;
  releaseScroll();
  isArriving = true;
}

/** Puts the page as the visitor left it, or else at its anchor or its top. */
function arrive(goToTop = (): void => scrollTo(0, 0)): void {
  const place = currentPlace();
  if (!isArriving || !place) return;
  isArriving = false;
  const { scroll, open } = place;
  const anchor = findAnchor();
  disclosures().forEach((box, index) => (box.open = open?.[index] ?? box.open));
  // The link may be in late content, such as search results, so it too is sought again whenever the page grows.
  const restore = (): void => {
    focusNotedLink();
    scrollTo(0, scroll ?? 0);
  };
  if (scroll !== undefined) holdScroll(restore);
  else if (anchor) holdAnchor(anchor);
  else goToTop();
}

/** After a full load the browser has scrolled, and so may the visitor. Only what the browser cannot know is put right. */
function arriveByFullLoad(): void {
  const { open, session = {} } = currentPlace() ?? {};
  const anchorTop = findAnchor()?.getBoundingClientRect().top ?? Infinity;
  const isAtAnchor = anchorTop >= 0 && anchorTop < innerHeight / 4;
  isArriving =
    scrollY === 0 || isAtAnchor || Boolean(open?.includes(true)) || Object.keys(session).length > 0;
  queueMicrotask(() => arrive(noteScroll));
}

export const onClientEntry: GatsbyBrowser['onClientEntry'] = () => {
  correctAddress();
  const referrer = document.referrer && new URL(document.referrer);
  shownPath = location.pathname;
  enterPlace({ cameFrom: referrer && referrer.origin === location.origin ? referrer.pathname : undefined });

  addEventListener('scroll', () => isArriving || noteScroll(), { passive: true });
  addEventListener('click', noteScroll, { capture: true });
  addEventListener('click', noteLink, { capture: true });
  addEventListener('popstate', (event) => {
    const isSamePage = location.pathname === shownPath;
    followHistory(event, isSamePage);
    if (!isSamePage) return;
    enter(true);
    announcePlace();
    queueMicrotask(arrive);
  });
  // The browser would scroll before the page is drawn, so it does the restoring only across full loads.
  addEventListener('pageshow', ({ persisted }) => persisted && (history.scrollRestoration = 'manual'));
  addEventListener('pagehide', () => {
    history.scrollRestoration = 'auto';
    savePlaces();
  });
  // Until the pages are drawn, the scroll position is not the visitor's.
  isArriving = true;
};

export const onPreRouteUpdate: GatsbyBrowser['onPreRouteUpdate'] = ({ prevLocation }) => {
  // Before its first page, Gatsby may have replaced the entry to correct the address.
  enter(!prevLocation || location.pathname === shownPath);
  shownPath = location.pathname;
};

export const onRouteUpdate: GatsbyBrowser['onRouteUpdate'] = ({ prevLocation }) => {
  setLoading(false);
  history.scrollRestoration = 'manual';
  if (!prevLocation) {
    repeatEarlyInput = noteEarlyInput();
    return arriveByFullLoad();
  }
  announcePlace();
  const isPaging = isListRoute(prevLocation.pathname) && isListRoute(location.pathname);
  // By then, components have drawn what they kept.
  queueMicrotask(() => arrive(isPaging ? glideToTop : undefined));
};

export const onInitialClientRender: GatsbyBrowser['onInitialClientRender'] = () =>
  queueMicrotask(repeatEarlyInput);

/** Gatsby files positions by path, and so would open a page where an earlier visit left it. */
export const shouldUpdateScroll: GatsbyBrowser['shouldUpdateScroll'] = () => false;
