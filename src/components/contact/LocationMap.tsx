import { useEffect, useState, type ReactElement } from 'react';
import { directionsUrl, mapEmbedUrl } from '../../contact/map';
import { Button, buttonClass } from '../common/Button';
import { CompanyDetail } from '../common/CompanyDetail';
import { useSite } from '../layout/site';
import { useScripted } from '../place/use-scripted';
import * as styles from './LocationMap.module.css';

function refusesTracking(): boolean {
  return (
    navigator.doNotTrack === '1' ||
    ('globalPrivacyControl' in navigator && navigator.globalPrivacyControl === true)
  );
}

/** The frame takes over the focus from the button that it replaces. */
function takeFocus(frame: HTMLIFrameElement | null): void {
  frame?.focus();
}

/** The HTML never holds the frame: only a script can tell whether the visitor has asked not to be tracked. */
export function LocationMap(): ReactElement {
  const { company } = useSite();
  const [shownBy, setShownBy] = useState<'default' | 'click' | null>(null);
  useEffect(() => setShownBy(refusesTracking() || !navigator.onLine ? null : 'default'), []);
  const isOffered = useScripted() && !shownBy;
  const url = mapEmbedUrl(company.map);

  return (
    <section className={`screen-only ${styles.map}`} aria-label="Location">
      {shownBy && (
        <iframe
          ref={shownBy === 'click' ? takeFocus : undefined}
          src={url}
          title={`Map of ${company.address.area}, ${company.address.city}`}
          height="650"
          loading="lazy"
          referrerPolicy="strict-origin-when-cross-origin"
          sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
        />
      )}
      {/* A page cannot tell that a frame was blocked, so the address stands over the map in any case. */}
      <div className={styles.card}>
        <p className={styles.address}>
          <CompanyDetail field="address" />
        </p>
        {isOffered && <p>The map comes from {new URL(url).hostname}, which will see your IP address.</p>}
        <div className={styles.actions}>
          <Button href={directionsUrl(company.map)}>Get directions</Button>
          {isOffered && (
            <button
              type="button"
              className={buttonClass}
              data-look="outline"
              onClick={() => setShownBy('click')}
            >
              Show the map
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
