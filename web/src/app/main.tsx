import "../ui/styles.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, StrictMode, Suspense, useEffect } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter, matchPath, Navigate, Route, Routes, useLocation } from "react-router-dom";
import { auth, isRedirected, notifySignedIn, signedInUserId } from "../data/auth";
import { queryClient } from "../data/cache";
import { useMe } from "../data/me";
import { Spinner } from "../ui/states";
import { useStore } from "../ui/store";
import { notify, Toaster } from "../ui/toast";
import { NoAccessPage, NotFoundPage } from "./dead-ends";
import { ErrorBoundary } from "./error-screen";
import { Gate } from "./gate";
import { lazyPage } from "./lazy-page";
import { mayOpen, protectedPages, publicPages } from "./routes";
import type { PageRoute } from "./sections/section";

const Shell = lazyPage(() => import("./shell"), "Shell");
const LandingPage = lazyPage(() => import("../pages/landing"), "LandingPage");

function Permitted({ page }: { page: PageRoute }): ReactElement {
  return mayOpen(useMe(), page) ? <page.Page /> : <NoAccessPage />;
}

function Front(): ReactElement {
  const { search } = useLocation();
  const userId = useStore(signedInUserId);
  if (search.includes("claim_token=")) return <Navigate to={`/auth${search}`} replace />;
  // Whoever comes back from a provider without a session is led on to the sign-in.
  if (userId || isRedirected) return <Navigate to="/dashboard" replace />;
  return userId === null ? <LandingPage /> : <Spinner />;
}

/** Says how the way back from a provider ended. It stands after the toaster, which must be listening by then. */
function RedirectNews({ error }: { error: Error | null }): null {
  useEffect(() => (error ? notify.error(error.message) : notifySignedIn()), [error]);
  return null;
}

function App(): ReactElement {
  return (
    <Routes>
      <Route path="/" element={<Front />} />
      {publicPages.map(({ path, Page }) => (
        <Route key={path} path={path} element={<Page />} />
      ))}
      <Route
        element={
          <Gate>
            <Shell />
          </Gate>
        }
      >
        {protectedPages.map((page) => (
          <Route key={page.path} path={page.path} element={<Permitted page={page} />} />
        ))}
      </Route>
      <Route path="*" element={<NotFoundPage />} />
    </Routes>
  );
}

// The page's code loads while the session does, rather than after it.
const asked = protectedPages.find(({ path }) => matchPath(path, location.pathname));
if (asked) for (const part of [Shell, asked.Page]) part.preload();

function start(redirect?: { error: Error | null }): void {
  createRoot(document.getElementById("root") as HTMLElement).render(
    <StrictMode>
      <ErrorBoundary>
        <QueryClientProvider client={queryClient}>
          {/* Filters and the open record live in the address, and must follow a click at once. */}
          <BrowserRouter useTransitions={false}>
            <Suspense fallback={<Spinner />}>
              <App />
            </Suspense>
          </BrowserRouter>
          <Toaster />
          {redirect && <RedirectNews error={redirect.error} />}
        </QueryClientProvider>
      </ErrorBoundary>
    </StrictMode>,
  );
}

// The router would leave an address before the tokens in it had been read.
if (isRedirected) void auth.initialize().then(start);
else start();
