import type { ReactElement } from 'react';

/** Such as CVE-2025-4123, or a firm's own KAAVAL-2030-001. */
const ID = /\b([A-Z]{2,10}-\d{4}-\d{1,8})\b/;

/** Text in which no id breaks across lines. The hyphens stay plain ones, so an id can still be copied and found. */
export function WholeIds({ children }: { children: string }): ReactElement {
  return (
    <>
      {children.split(ID).map((part, index) =>
        index % 2 === 0 ? (
          part
        ) : (
          <span key={index} className="whole">
            {part}
          </span>
        ),
      )}
    </>
  );
}
