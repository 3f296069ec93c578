// The entry of /review/:token, which is built apart from the app.
import "../ui/styles.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { ReviewPage } from "../pages/review";
import { ErrorBoundary } from "./error-screen";

const [, , token] = location.pathname.split("/");

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <ErrorBoundary>
      <ReviewPage token={token || "none"} />
    </ErrorBoundary>
  </StrictMode>,
);
