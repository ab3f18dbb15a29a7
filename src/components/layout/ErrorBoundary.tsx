import { Component, type ReactNode } from 'react';
import * as styles from './Notice.module.css';

interface State {
  message: string | null;
}

export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { message: null };

  static getDerivedStateFromError(error: unknown): State {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    if (this.state.message === null) return this.props.children;
    return (
      <div className={`container ${styles.notice}`} role="alert">
        <h1>Unexpected Application Error!</h1>
        <pre>{this.state.message}</pre>
        <a href="/">Go to the home page</a>
      </div>
    );
  }
}
