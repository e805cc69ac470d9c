import { t } from 'i18next';
import { Component, type ReactNode, Suspense } from 'react';

interface GuardProps {
  children: ReactNode;
  /** After a failure, it tries again when this changes. */
  subject?: unknown;
  /** What to say then, for a figure that is not on the stage. */
  failure?: string;
}

/** Stands in for a close-up while it loads. One that cannot be fetched or drawn must not take the lesson with it. */
export class FigureGuard extends Component<GuardProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidUpdate({ subject }: GuardProps): void {
    if (this.state.hasFailed && subject !== this.props.subject) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    if (this.state.hasFailed)
      return <p className="figure-failed muted">{this.props.failure ?? t('stage.close-up-failed')}</p>;
    return <Suspense fallback={<div aria-busy="true" />}>{this.props.children}</Suspense>;
  }
}
