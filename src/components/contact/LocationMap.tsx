import { useEffect, useState, type ReactElement } from 'react';
import { mapEmbedUrl } from '../../contact/map';
import { buttonClass } from '../common/Button';
import { CompanyDetail } from '../common/CompanyDetail';
import { useSite } from '../layout/site';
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
  useEffect(() => setShownBy(refusesTracking() ? null : 'default'), []);
  const url = mapEmbedUrl(company.map);

  return (
    <section className={`screen-only ${styles.map}`} aria-label="Location">
      {shownBy ? (
        <iframe
          ref={shownBy === 'click' ? takeFocus : undefined}
          src={url}
          title={`Map of ${company.address.area}, ${company.address.city}`}
          height="650"
          loading="lazy"
          referrerPolicy="strict-origin-when-cross-origin"
          sandbox="allow-scripts allow-same-origin allow-popups allow-popups-to-escape-sandbox"
        />
      ) : (
        <div className={styles.offer}>
          <p className={styles.address}>
            <CompanyDetail field="address" />
          </p>
          <p>The map comes from {new URL(url).hostname}, which will see your IP address.</p>
          <button type="button" className={`needs-script ${buttonClass}`} onClick={() => setShownBy('click')}>
            Show the map
          </button>
          <noscript>
            <a href={url} className={buttonClass}>
              Open the map
            </a>
          </noscript>
        </div>
      )}
    </section>
  );
}
