import { Component, type ReactNode } from "react";
import { Logo } from "../ui/marks";

interface State {
  failure?: { error: unknown };
}

/** Catches a render error. Only a reload leaves it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } };
  }

  override render(): ReactNode {
    if (!this.state.failure) return this.props.children;
    const { message, stack } =
      this.state.failure.error instanceof Error
        ? this.state.failure.error
        : { message: "", stack: String(this.state.failure.error) };
    return (
      <main className="mx-auto flex min-h-dvh max-w-xl flex-col items-start justify-center gap-3 p-6">
        <Logo />
        <h1 className="mt-3 font-semibold text-title">Something went wrong</h1>
        <p className="max-w-full break-words text-muted">{message || "An unexpected error occurred"}</p>
        <details className="w-full">
          <summary className="text-muted">Show error details</summary>
          <pre className="mt-2 whitespace-pre-wrap break-all rounded-md border bg-subtle p-3 text-xs">{stack}</pre>
        </details>
        <button
          type="button"
          onClick={() => location.reload()}
          className="h-control rounded-md bg-accent px-2.5 font-medium text-on-accent"
        >
          Reload Page
        </button>
      </main>
    );
  }
}
