import { useEffect, type ReactElement } from 'react';
import { Slide, toast, ToastContainer } from 'react-toastify';
import * as styles from './OutcomeToast.module.css';
import type { Outcome } from './send';

export function OutcomeToast({ outcome: { kind, text } }: { outcome: Outcome }): ReactElement {
  useEffect(() => void toast(text, { type: kind === 'sent' ? 'success' : 'error' }), [kind, text]);
  return (
    <ToastContainer
      className={styles.toasts}
      position="top-right"
      autoClose={5000}
      theme="light"
      pauseOnHover
      pauseOnFocusLoss
      closeOnClick
      draggable
      draggablePercent={80}
      transition={Slide}
    />
  );
}
