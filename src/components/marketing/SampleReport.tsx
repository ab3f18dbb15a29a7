import type { ReactElement } from 'react';
import type { Heading } from '../../pipeline/markdown/tree';
import { Contents } from '../body/Contents';
import { proseClass } from '../body/Prose';
import type { BodyProps } from '../body/render';
import { buttonClass } from '../common/Button';
import * as summary from './FindingsSummary.module.css';
import * as styles from './SampleReport.module.css';
import * as paper from './SampleReportPrint.module.css';

/** A document, with its contents beside it. Its stylesheet prints it on A4, and calls it fictional on every sheet. */
export function SampleReport({ headings, children }: BodyProps & { headings: Heading[] }): ReactElement {
  return (
    <div className={`container ${styles.report} ${summary.summaries} ${paper.printed}`}>
      <div className={`screen-only ${styles.side}`}>
        <Contents headings={headings} />
        <button
          type="button"
          className={`needs-script ${buttonClass}`}
          data-look="outline"
          onClick={() => print()}
        >
          Print or save as PDF
        </button>
      </div>
      <article className={proseClass}>{children}</article>
    </div>
  );
}
