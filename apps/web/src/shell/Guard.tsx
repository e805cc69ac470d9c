import { Component, type ReactNode, Suspense } from 'react';

interface GuardProps {
  children: ReactNode;
  /** After a failure, it tries again when this changes. */
  subject?: unknown;
  /** What to say in their place. */
  failure: string;
  className?: string;
}

/** Stands in for a part while it loads. One that cannot be fetched or drawn must not take the page with it. */
export class Guard extends Component<GuardProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidUpdate({ subject }: GuardProps): void {
    if (this.state.hasFailed && subject !== this.props.subject) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    const { children, failure, className = 'figure-failed' } = this.props;
    if (this.state.hasFailed) return <p className={`${className} muted`}>{failure}</p>;
    return <Suspense fallback={<div aria-busy="true" />}>{children}</Suspense>;
  }
}
