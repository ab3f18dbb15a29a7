import type { ReactElement } from 'react';
import { ADVISORIES_ROUTE } from '../../advisory/links';
import type { Card } from '../../blog/listing';
import { INVENTORY_ROUTE } from '../../inventory/data';
import { Cards } from '../blog/Cards';
import { Button } from '../common/Button';
import * as styles from './LatestAdvisories.module.css';

/** The newest advisories, and under them the way into the version checker and the inventory check. */
export function LatestAdvisories({ cards }: { cards: Card[] }): ReactElement | null {
  if (cards.length === 0) return null;
  return (
    <>
      <Cards cards={cards} />
      <div className={`on-dark screen-only ${styles.checker}`}>
        <div>
          <h3>Is your version affected?</h3>
          <p>Check it against our advisories, in your browser. Nothing you type is sent.</p>
        </div>
        <div className={styles.buttons}>
          <Button href={ADVISORIES_ROUTE} look="light">
            Check a version
          </Button>
          <Button href={INVENTORY_ROUTE} look="outline">
            Check an inventory
          </Button>
        </div>
      </div>
    </>
  );
}
