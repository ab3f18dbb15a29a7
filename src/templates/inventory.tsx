import type { ReactElement } from 'react';
import { INVENTORY_ROUTE } from '../inventory/data';
import { Hero } from '../components/common/Hero';
import { Seo } from '../components/head/Seo';
import { InventoryCheck } from '../components/inventory/InventoryCheck';

const TITLE = 'Check an inventory';
const LEAD =
  'Which of our advisories hit you? Check everything you run at once. It happens in your browser, and your list is never sent.';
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
