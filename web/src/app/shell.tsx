import { lazy, type ReactElement, type ReactNode, Suspense, useCallback, useEffect, useState } from "react";
import { Outlet, useLocation } from "react-router-dom";
import { can } from "../../../db/model/permissions";
import { lastWrite } from "../data/last-write";
import { presence, useLive } from "../data/live";
import { useMe } from "../data/me";
import { type GuestSections, GuestSectionsContext } from "../kit/record/guest-sections";
import { Boundary, isMissingCode } from "../ui/boundary";
import { closeAllDialogs, DialogHost } from "../ui/dialog";
import { useIsPhone, useShortcut } from "../ui/hooks";
import { Spinner } from "../ui/states";
import { useStore } from "../ui/store";
import { openShortcuts } from "./commands";
import { recordIdIn } from "./inherited";
import { Sidebar, SlideOver } from "./sidebar";
import { TopBar } from "./top-bar";

const BoardCursors = lazy(() => import("./board-cursors"));

const guestSections: GuestSections = {
  task: [lazy(() => import("../features/content-plans/post-tasks")), lazy(() => import("../features/time/task-time"))],
};

/** Alone on a page, one neither loads the cursors nor sends one's own. */
function SharedCursors({ page }: { page: string }): ReactNode {
  const me = useMe();
  const hasCompany = useStore(presence).some((tab) => tab.page === page && tab.user_id !== me.id);
  return (
    hasCompany && (
      <Boundary catches={isMissingCode} fallback={null}>
        <Suspense>
          <BoardCursors />
        </Suspense>
      </Boundary>
    )
  );
}

function useRetainerOffers(): void {
  const mayChange = can(useMe(), "update", "subscription");
  useEffect(() => {
    // An offer that cannot be made is no failure of the edit, which is saved.
    const offer = (): void =>
      void import("../features/retainers/offers")
        .then(({ offerAfterLastWrite }) => offerAfterLastWrite())
        .catch(() => {});
    return mayChange ? lastWrite.subscribe(offer) : undefined;
  }, [mayChange]);
}

const cookie = { name: "sidebar_state", seconds: 7 * 86_400 };

function useSidebarCookie(): [isExpanded: boolean, toggle: () => void] {
  const [isExpanded, setExpanded] = useState(() => !document.cookie.includes(`${cookie.name}=false`));
  const toggle = useCallback((): void => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on plain HTTP, and cannot be read before the first paint.
    document.cookie = `${cookie.name}=${!isExpanded}; path=/; max-age=${cookie.seconds}; samesite=lax`;
    setExpanded(!isExpanded);
  }, [isExpanded]);
  return [isExpanded, toggle];
}

export function Shell(): ReactElement {
  const { pathname, search, key } = useLocation();
  const isPhone = useIsPhone();
  const [isExpanded, toggleExpanded] = useSidebarCookie();
  // The slide-over belongs to the place where it was opened, so following a link closes it.
  const [slidOverAt, setSlidOverAt] = useState<string>();
  const toggleSidebar = isPhone ? () => setSlidOverAt(slidOverAt === key ? undefined : key) : toggleExpanded;
  useShortcut("mod+b", toggleSidebar);
  useShortcut("?", openShortcuts);
  useLive(pathname, recordIdIn(new URLSearchParams(search).get("open") ?? pathname));
  useRetainerOffers();
  useEffect(() => closeAllDialogs, []);

  return (
    <div className="flex h-dvh overflow-hidden">
      <a href="#content" className="floating fixed top-2 left-2 z-50 px-3 py-1.5 not-focus:sr-only">
        Skip to content
      </a>
      {isPhone ? (
        <SlideOver isOpen={slidOverAt === key} onClose={() => setSlidOverAt(undefined)} />
      ) : (
        <Sidebar isExpanded={isExpanded} onToggle={toggleExpanded} />
      )}
      <div className="flex min-w-0 grow flex-col">
        <TopBar onToggleSidebar={toggleSidebar} />
        <main id="content" className="relative flex min-h-0 grow flex-col overflow-hidden contain-size">
          <Suspense key={pathname} fallback={<Spinner />}>
            <GuestSectionsContext value={guestSections}>
              <Outlet />
            </GuestSectionsContext>
          </Suspense>
        </main>
      </div>
      <SharedCursors page={pathname} />
      <DialogHost />
    </div>
  );
}
