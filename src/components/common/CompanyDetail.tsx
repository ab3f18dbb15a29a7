import type { ReactElement } from 'react';
import { useSite } from '../layout/site';

export function CompanyDetail({
  field,
}: {
  field: 'name' | 'email' | 'phone' | 'address' | 'url' | 'grievanceOfficer';
}): ReactElement {
  const { company } = useSite();
  const { area, city, region, postalCode, country } = company.address;
  if (field === 'name') return <>{company.name}</>;
  if (field === 'address') return <>{`${area}, ${city} ${postalCode}, ${region}, ${country}`}</>;
  if (field === 'grievanceOfficer') {
    const email = company.grievanceOfficer?.email ?? company.email;
    return (
      <>
        {company.grievanceOfficer?.name ?? company.name}, at <a href={`mailto:${email}`}>{email}</a>
      </>
    );
  }
  const href = {
    email: `mailto:${company.email}`,
    phone: `tel:${company.phone.replace(/[^+\d]/g, '')}`,
    url: company.url,
  };
  return <a href={href[field]}>{company[field]}</a>;
}
