import { Component, type ReactNode } from "react";

/** A lazy part's code did not come, as when the network is cut. Each browser words it differently. */
export function isMissingCode(error: unknown): boolean {
  return error instanceof Error && /dynamically imported module|module script failed|preload CSS/i.test(error.message);
}

interface BoundaryProps {
  /** Other errors go on to the error screen. */
  catches: (error: unknown) => boolean;
  fallback: ReactNode;
  children: ReactNode;
}

interface State {
  failure?: { error: unknown };
}

/** Keeps the failure of one part from taking down the page, and with it what the person was typing. */
export class Boundary extends Component<BoundaryProps, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure && !this.props.catches(failure.error)) throw failure.error;
    return failure ? this.props.fallback : this.props.children;
  }
}
