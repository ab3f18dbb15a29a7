import type { ReactElement } from 'react';

/** `shapes` is markup that the build read from the Lucide package. A writer gives only an icon's name. */
export function Icon({ shapes }: { shapes: string | null }): ReactElement {
  return (
    <svg
      width="24"
      height="24"
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
      dangerouslySetInnerHTML={{ __html: shapes ?? '' }}
    />
  );
}
