import type { HTML, Root } from 'mdast';
import type { Extension, Token } from 'micromark-util-types';
import remarkGfm from 'remark-gfm';
import type { Plugin, Processor } from 'unified';
import { refuseNesting } from '../../file/limits';
import type { FileContext } from '../../references';
import { componentsOf } from '../registry';
import { quickGfm } from './gfm';
import { literalSigns } from './literal-signs';
import { spanFinder, type Span } from './find-spans';
import { spanSyntax } from './span-tokens';
import { isWithinTreeLimits, markerLimit } from './limits';

/** An `html` node. Those without `span` are Markdown's own inline HTML. */
export type TagNode = HTML & { span?: Span['type'] };

interface Compiler {
  stack: TagNode[];
  enter(node: TagNode, token: Token): void;
  exit(token: Token): void;
  buffer(): void;
  resume(): string;
  sliceSerialize(token: Token): string;
}

const spansFromMarkdown = {
  enter: {
    span(this: Compiler, token: Token): void {
      this.enter({ type: 'html', value: this.sliceSerialize(token), span: token.spanType }, token);
      this.buffer();
    },
  },
  exit: {
    span(this: Compiler, token: Token): void {
      this.resume();
      this.exit(token);
    },
  },
};

/** Makes remark's parser read the dialect, and never throw: gatsby-plugin-mdx would end the build. */
export function remarkDialect({ place, report }: FileContext): Plugin {
  return function attach(this: Processor): void {
    // With single tildes, `1.0~1.4 and 2.0~2.2` would be struck through.
    remarkGfm.call(this, { singleTilde: false });
    (this.data('fromMarkdownExtensions') as unknown[]).push(spansFromMarkdown);
    const extensions = this.data('micromarkExtensions') as Extension[];
    const [gfm = {}] = extensions;
    const parse = this.Parser as (source: string) => Root;
    this.Parser = (source: string): Root => {
      // The syntax depends on the text, which a plugin first sees here.
      extensions.splice(
        0,
        Infinity,
        quickGfm(gfm, source),
        markerLimit(report),
        literalSigns(source),
        spanSyntax(spanFinder(source, componentsOf(place.kind))),
      );
      try {
        const root = parse(source);
        if (isWithinTreeLimits(root, report)) return root;
      } catch (error) {
        if (error instanceof RangeError) refuseNesting(1, report);
        else report.error(1, `The text cannot be read: ${(error as Error).message}.`, 'Simplify its markup.');
      }
      return { type: 'root', children: [] };
    };
  };
}
