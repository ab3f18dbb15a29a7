import type { ReactElement } from 'react';
import { INVENTORY_ROUTE } from '../inventory/data';
import { INVENTORY_SCREEN } from '../advisory/screens';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import { InventoryCheck } from '../components/inventory/InventoryCheck';

const { title: TITLE, lead: LEAD } = INVENTORY_SCREEN;
const trail = [
  { label: 'Advisories', route: '/advisories' },
  { label: TITLE, route: INVENTORY_ROUTE },
];

export default function InventoryTemplate(): ReactElement {
  return (
    <>
      <Seo route={INVENTORY_ROUTE} title={TITLE} description={LEAD} trail={trail} />
      <Hero heading={TITLE} lead={LEAD} trail={trail} />
      <InventoryCheck />
    </>
  );
}
