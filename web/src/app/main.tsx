import "../ui/styles.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { type ReactElement, StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter, matchPath, Navigate, Route, Routes } from "react-router-dom";
import { queryClient } from "../data/cache";
import { useMe } from "../data/me";
import { Spinner } from "../ui/states";
import { Toaster } from "../ui/toast";
import { NoAccessPage, NotFoundPage } from "./dead-ends";
import { ErrorBoundary } from "./error-screen";
import { Gate } from "./gate";
import { lazyPage } from "./lazy-page";
import { mayOpen, type PageRoute, protectedPages, publicPages } from "./routes";

const Shell = lazyPage(() => import("./shell"), "Shell");

function Permitted({ page }: { page: PageRoute }): ReactElement {
  return mayOpen(useMe(), page) ? <page.Page /> : <NoAccessPage />;
}

function App(): ReactElement {
  return (
    <Routes>
      <Route path="/" element={<Navigate to="/dashboard" replace />} />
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
      </QueryClientProvider>
    </ErrorBoundary>
  </StrictMode>,
);
