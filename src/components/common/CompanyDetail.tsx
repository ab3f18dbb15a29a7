import type { ReactElement } from 'react';
import { useSite } from '../layout/site';

export function CompanyDetail({
  field,
}: {
  field: 'name' | 'email' | 'phone' | 'address' | 'url';
}): ReactElement {
  const { company } = useSite();
  const { area, city, region, postalCode, country } = company.address;
  if (field === 'name') return <>{company.name}</>;
  if (field === 'address') return <>{`${area}, ${city} ${postalCode}, ${region}, ${country}`}</>;
  const href = {
    email: `mailto:${company.email}`,
    phone: `tel:${company.phone.replace(/[^+\d]/g, '')}`,
    url: company.url,
  };
  return <a href={href[field]}>{company[field]}</a>;
}
