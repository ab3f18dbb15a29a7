import type { ReactElement } from 'react';
import { CONTACT_FORM_HREF, SCOPE_ROUTE } from '../../contact/routes';
import { Button } from '../common/Button';
import { useSite } from '../layout/site';

/** Leads to /scope, with `service` (a route) ticked there. On a site without that page it leads to the form. */
export function ScopeButton({ service }: { service?: string }): ReactElement {
  const scope = service ? `${SCOPE_ROUTE}?for=${service}` : SCOPE_ROUTE;
  return (
    <Button href={useSite().pages.includes(SCOPE_ROUTE) ? scope : CONTACT_FORM_HREF}>Scope a test</Button>
  );
}
