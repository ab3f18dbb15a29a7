import { useEffect, useState } from 'react';
import type { Card } from '../../blog/listing';

const PAUSE_MS = 350;

/**
 * Tells whether a card may show its picture. A new one waits for a pause in the typing: fetching and parsing the
 * pictures of results that the next key replaces would hold that key up.
 */
export function useSettledPictures(cards: Card[]): (card: Card) => boolean {
  const wanted = cards.map(({ picture }) => picture.src).join('\n');
  const [settled, setSettled] = useState(wanted);
  useEffect(() => {
    if (wanted === settled) return;
    const timer = setTimeout(() => setSettled(wanted), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, settled]);
  const sources = settled.split('\n');
  return ({ picture }) => sources.includes(picture.src);
}
