import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Dialog, Focusable, Modal, ModalOverlay } from "react-aria-components";
import { Link, useLocation } from "react-router-dom";
import { useMe } from "../data/me";
import { pictureUrl } from "../data/pictures";
import { Tooltip } from "../ui/button";
import { Logo } from "../ui/marks";
import { entryAt, mayOpen, sections } from "./routes";
import type { PageRoute, Section } from "./sections/section";

const rowClass =
  "flex h-8 w-full shrink-0 items-center gap-2 rounded-md px-2 font-medium hover:bg-hover pointer-coarse:h-11";

function PageLink({
  page,
  className,
  children,
}: {
  page: PageRoute;
  className?: string;
  children: ReactElement | string;
}): ReactElement {
  const entry = entryAt(useLocation());
  // A page without a submenu stays marked on the pages below it.
  const isActive = entry === page.path || (!page.label && entry.startsWith(`${page.path}/`));
  return (
    <Link
      aria-current={isActive ? "page" : undefined}
      to={page.path}
      onPointerEnter={page.Page.preload}
      className={clsx(rowClass, className, isActive && "!bg-accent-soft !text-accent")}
    >
      {children}
    </Link>
  );
}

/** That of the page whose path fits best: a section's pages need not share a prefix. */
function sectionAt(pathname: string): Section | undefined {
  const fitOf = ({ pages }: Section): number =>
    Math.max(...pages.map(({ path }) => (pathname.startsWith(path) ? path.length : 0)));
  return sections.filter(fitOf).sort((a, b) => fitOf(b) - fitOf(a))[0];
}

function SectionItem({
  section: { label, icon: Icon, pages },
  isCollapsed,
}: {
  section: Section;
  isCollapsed: boolean;
}): ReactElement {
  const me = useMe();
  const [home] = pages;
  const isWithin = sectionAt(useLocation().pathname)?.label === label;
  // A choice holds until one enters or leaves the section.
  const [choice, setChoice] = useState<{ isOpen: boolean; madeWithin: boolean }>();
  if (choice && choice.madeWithin !== isWithin) setChoice(undefined);
  const isOpen = choice?.isOpen ?? isWithin;
  const entries = pages.filter((page) => page.label && mayOpen(me, page));

  if (isCollapsed) {
    return (
      <Tooltip text={label} placement="right">
        <Focusable>
          <Link
            to={home.path}
            aria-label={label}
            aria-current={isWithin ? "page" : undefined}
            className={clsx(rowClass, isWithin ? "bg-accent-soft text-accent" : "text-muted")}
          >
            <Icon />
          </Link>
        </Focusable>
      </Tooltip>
    );
  }
  const title = (
    <>
      <Icon className="text-current/70" />
      {label}
    </>
  );
  if (!entries.length) return <PageLink page={home}>{title}</PageLink>;
  return (
    <>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setChoice({ isOpen: !isOpen, madeWithin: isWithin })}
        className={rowClass}
      >
        {title}
        <ChevronRight className={clsx("ml-auto size-3.5 text-muted transition-transform", isOpen && "rotate-90")} />
      </button>
      {isOpen && (
        <ul aria-label={label} className="mb-1 ml-4 flex flex-col gap-px border-l pl-2">
          {entries.map((page) => (
            <li key={page.path}>
              <PageLink
                page={page}
                className="font-normal text-muted hover:text-ink pointer-fine:!h-auto pointer-fine:py-1"
              >
                {page.label ?? ""}
              </PageLink>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Navigation({ isCollapsed }: { isCollapsed: boolean }): ReactElement {
  const me = useMe();
  const list = (group: Section["group"], className?: string): ReactElement => (
    <ul className={clsx("flex flex-col gap-px empty:hidden", className)}>
      {sections
        .filter((section) => section.group === group && mayOpen(me, section.pages[0]))
        .map((section) => (
          <li key={section.label}>
            <SectionItem section={section} isCollapsed={isCollapsed} />
          </li>
        ))}
    </ul>
  );
  return (
    <nav aria-label="Main" className="flex h-full flex-col contain-strict">
      <Link to="/dashboard" className="flex h-12 shrink-0 items-center gap-2 px-3">
        <Logo withName={!isCollapsed} />
        {!isCollapsed && me.workspace.set_up_at && (
          <span className="flex min-w-0 items-center gap-1.5 border-l pl-2 text-muted">
            {me.workspace.logo_id && (
              <img
                src={pictureUrl(me.workspace.logo_id)}
                alt=""
                className="h-5 max-w-14 shrink-0 rounded-sm object-contain"
              />
            )}
            <span className="truncate">{me.workspace.name}</span>
          </span>
        )}
      </Link>
      <div className="flex grow flex-col gap-2 overflow-y-auto overflow-x-hidden p-2">
        {list("main")}
        {list("secondary", "mt-auto")}
        {list("footer", "border-t pt-2")}
      </div>
    </nav>
  );
}

export function Sidebar({ isExpanded, onToggle }: { isExpanded: boolean; onToggle: () => void }): ReactElement {
  return (
    <div
      data-state={isExpanded ? "expanded" : "collapsed"}
      className={clsx("relative shrink-0 border-r bg-subtle transition-[width]", isExpanded ? "w-64" : "w-12")}
    >
      <Navigation isCollapsed={!isExpanded} />
      <button
        type="button"
        tabIndex={-1}
        aria-label={isExpanded ? "Collapse sidebar" : "Expand sidebar"}
        onClick={onToggle}
        className="absolute inset-y-0 -right-1.5 z-30 w-3 !cursor-ew-resize after:absolute after:inset-y-0 after:left-[5px] after:w-0.5 hover:after:bg-accent"
      />
    </div>
  );
}

export function SlideOver({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }): ReactElement {
  return (
    <ModalOverlay
      data-layer
      isDismissable
      isOpen={isOpen}
      onOpenChange={onClose}
      className="fixed inset-0 z-40 animate-appear bg-black/40"
    >
      <Modal className="h-full w-72 bg-subtle shadow-float">
        <Dialog aria-label="Menu" className="h-full outline-none">
          <Navigation isCollapsed={false} />
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
