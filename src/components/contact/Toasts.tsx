import type { ReactElement } from 'react';
import { Slide, ToastContainer } from 'react-toastify';
import * as styles from './Toasts.module.css';

export function Toasts(): ReactElement {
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
