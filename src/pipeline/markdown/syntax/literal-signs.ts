import type { Construct, Extension, State, TokenizeContext } from 'micromark-util-types';
import { findLiteralBackslashes } from './literal-backslashes';
import { findLiteralMarkers } from './literal-markers';

const GREATER_THAN = 62;
const ASTERISK = 42;
const BACKSLASH = 92;
const UNDERSCORE = 95;

const VERSION = String.raw`(?:v?\d|[A-Z]{1,2}(?=\d+\.\d))[\w+~:-]*(?:\.[\w*+~:-]+)*`;
const REST_OF_RANGE = String.raw` *(?:$|[,;]? *(?:(?:and|or|but) +)?(?:[<>≤≥=|&(]|v?\d+\.\d)|(?:and|or) (?:later|above|newer|up)\b)`;
/** `>= 2.0`, `>3.0` and `> 3.0, < 4`, but neither `> 2.4 fixes it` nor the first line of a longer quotation. */
const LOWER_BOUND = new RegExp(
  String.raw`>(?:=|(?!\d+[.)] )${VERSION}| +${VERSION}${REST_OF_RANGE}(?!.*\n *>(?!=| *v?\d)))`,
  'my',
);
const BOUND_IN_LIST = /(?<=[-+*.)] {1,4})> +v?\d+\.[\dx*]/y;
/** A cron schedule has five fields: `* 2 * * * run.sh`. With six the first `*` is a bullet, and `* * * * *` is a rule. */
const CRON_LINE = /(?=\*[^*\n]{1,40}\*)(?![* ]+$)\*(?: +[*\d][*\d/,-]*){4}(?= *$| +[^*\d\s])/my;
const LONE_WILDCARD = /(?<=^ {0,8}[-+] )\* *$/my;

/** Turns one of Markdown's own constructs off or on, from the current point of the parse. */
export function setDisabled({ parser }: TokenizeContext, name: string, isDisabled: boolean): void {
  const { disable } = parser.constructs;
  disable.null = (disable.null ?? []).filter((other) => other !== name).concat(isDisabled ? name : []);
}

/** Keeps the named construct from starting where a pattern matches. One construct turns it off, and the other back on. */
function except(name: string, patterns: RegExp[], source: string): Construct[] {
  const matchesAt = (offset: number): boolean =>
    patterns.some((pattern) => Object.assign(pattern, { lastIndex: offset }).test(source));
  return (['before', 'after'] as const).map((add) => ({
    add,
    tokenize(_effects, _ok, nok) {
      setDisabled(this, name, add === 'before' && matchesAt(this.now().offset));
      return nok;
    },
  }));
}

/** Keeps as text the signs that Markdown would take for a quotation, a bullet, emphasis or an escape. */
export function literalSigns(source: string): Extension {
  const markers = findLiteralMarkers(source);
  // The sign after such a backslash is text too.
  for (const offset of findLiteralBackslashes(source)) markers.set(offset, 2);
  const marker: Construct = {
    tokenize(effects, ok, nok) {
      let remaining = markers.get(this.now().offset) ?? 0;
      if (remaining === 0) return nok;
      const consume: State = (code) => {
        effects.consume(code);
        if (--remaining > 0) return consume;
        effects.exit('data');
        return ok;
      };
      effects.enter('data');
      return consume;
    },
  };
  return {
    document: {
      [GREATER_THAN]: except('blockQuote', [LOWER_BOUND, BOUND_IN_LIST], source),
      [ASTERISK]: except('list', [CRON_LINE, LONE_WILDCARD], source),
    },
    text: { [ASTERISK]: marker, [UNDERSCORE]: marker, [BACKSLASH]: marker },
  };
}
