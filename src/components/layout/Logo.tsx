import type { ReactElement } from 'react';
import { SiteLink } from '../common/SiteLink';
import { useSite } from './site';

export function Logo({ onDark = false }: { onDark?: boolean }): ReactElement {
  const { company } = useSite();
  return (
    <SiteLink href="/">
      <img
        loading={onDark ? 'lazy' : undefined}
        src={onDark ? '/logo-light.svg' : '/logo.svg'}
        width="200"
        height="54"
        alt={company.name}
      />
    </SiteLink>
  );
}
