import type { Construct, Extension, TokenizeContext } from 'micromark-util-types';
import type { Report } from '../diagnostic';

const MAX_MARKERS = 3000;

/**
 * Matching emphasis and link markers takes quadratic time: one paragraph of 40,000 would take a minute.
 * So past a budget that no prose reaches, a paragraph's markers are shown as typed.
 */
export function markerBudget(report: Report): Extension {
  const counts = new WeakMap<TokenizeContext, number>();
  const overBudget: Construct = {
    tokenize(effects, ok, nok) {
      const count = (counts.get(this) ?? 0) + 1;
      counts.set(this, count);
      if (count <= MAX_MARKERS) return nok;
      if (count === MAX_MARKERS + 1) {
        const cause = 'This paragraph has over 3,000 of * _ ~ [ ], so from here they are shown as typed.';
        report.warn(this.now().line, cause, 'Break it up with blank lines, or put it in a code fence.');
      }
      return (code) => {
        effects.enter('data');
        effects.consume(code);
        effects.exit('data');
        return ok;
      };
    },
  };
  return { text: Object.fromEntries(Array.from('*_~[]', (marker) => [marker.charCodeAt(0), overBudget])) };
}
