import type { Code, Construct, Extension, State, TokenizeContext, TokenType } from 'micromark-util-types';
import type { Span, SpanFinder } from './find-spans';
import { setDisabled } from './literal-signs';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    span: 'span';
    spanText: 'spanText';
  }
  interface Token {
    spanType?: Span['type'];
  }
}

const DOLLAR = 36;
const COLON = 58;
const LESS_THAN = 60;
const LEFT_BRACE = 123;
/** micromark's codes for a tab, the rest of a tab's width, and a space. */
const INDENTS = [-2, -1, 32];

const isLineEnd = (code: Code): boolean => code !== null && code < -2;

/** Consumes the span that `find` reports at the current offset. Only a block span has `onBlockEnd`. */
function spanConstruct(
  find: (offset: number) => Span | null,
  onBlockEnd?: (span: Span, at: TokenizeContext) => void,
): Construct {
  return {
    concrete: true,
    tokenize(effects, ok, nok) {
      const span = find(this.now().offset);
      if (!span) return nok;
      const isPast = (code: Code): boolean => this.now().offset >= span.end && code !== -1;
      const consumeUntil = (types: TokenType[], isOver: (code: Code) => boolean, after: State): State => {
        const step: State = (code) => {
          if (code === null || isLineEnd(code) || isOver(code)) {
            types.toReversed().forEach((type) => effects.exit(type));
            return after(code);
          }
          effects.consume(code);
          return step;
        };
        return (code) => {
          types.forEach((type) => effects.enter(type, type === 'chunkText' ? { contentType: 'text' } : {}));
          effects.consume(code);
          return step;
        };
      };
      const nextLine: State = (code) => {
        if (isPast(code)) {
          effects.exit('span');
          onBlockEnd?.(span, this);
          if (!onBlockEnd || code === null || isLineEnd(code)) return ok(code);
          // What follows a block on its last line is a paragraph of its own.
          return consumeUntil(['paragraph', 'chunkText'], () => false, ok)(code);
        }
        if (code === null) return nok(code);
        if (!isLineEnd(code)) return consumeUntil(['spanText'], isPast, nextLine)(code);
        effects.enter('lineEnding');
        effects.consume(code);
        effects.exit('lineEnding');
        return nextLine;
      };
      return (code) => {
        effects.enter('span', { spanType: span.type });
        return nextLine(code);
      };
    },
  };
}

/**
 * The dialect's tags, comments, formulas and `:::` lines, as flat tokens. They are paired later, so that every mistake in a file
 * can be reported; MDX's own tokenizer stops at the first. Markdown's HTML blocks are off, because they
 * swallow the Markdown after them.
 */
export function spanSyntax(finder: SpanFinder): Extension {
  let indentedUntil = 0;
  const switchIndentedCode = (context: TokenizeContext): void => {
    setDisabled(context, 'codeIndented', context.now().offset < indentedUntil);
  };
  const block = spanConstruct(finder.block, (span, context) => {
    indentedUntil = Math.max(indentedUntil, span.indentedUntil ?? 0);
    switchIndentedCode(context);
  });
  const inline = spanConstruct(finder.inline);
  const indent: Construct = {
    tokenize(_effects, _ok, nok) {
      switchIndentedCode(this);
      return nok;
    },
  };
  return {
    disable: { null: ['htmlFlow'] },
    flowInitial: Object.fromEntries(INDENTS.map((code) => [code, indent])),
    flow: { [LESS_THAN]: block, [LEFT_BRACE]: block, [DOLLAR]: block, [COLON]: block },
    text: { [LESS_THAN]: inline, [LEFT_BRACE]: inline, [DOLLAR]: inline },
  };
}
