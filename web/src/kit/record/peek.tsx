import { Maximize2, X } from "lucide-react";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { Link } from "react-router-dom";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { Records } from "../../../../db/model/records";
import { capitalized } from "../../../../db/model/words";
import { useRecord } from "../../data/records";
import { buttonClass, IconButton } from "../../ui/button";
import { useShortcut } from "../../ui/hooks";
import { Later } from "../../ui/later";
import type { RecordKind } from "../fields/field";
import { Colleagues } from "../page";
import { useOpenId, useOpenRecord } from "../url-state";
import { Conversation } from "./conversation";
import { RecordTitle } from "./properties";
import { RecordMenu, RecordPlaceholder } from "./record-menu";

interface PeekProps<Entity extends EntityName> {
  kind: RecordKind<Entity>;
  /** Buttons for the panel's top bar. */
  actions?: (record: Records[Entity]) => ReactNode;
  /** More items for its menu. */
  menu?: (record: Records[Entity]) => ReactNode;
  children: (record: Records[Entity]) => ReactNode;
}

function Panel<Entity extends EntityName>({
  kind,
  id,
  onClose,
  actions,
  menu,
  children,
}: PeekProps<Entity> & { id: string; onClose: () => void }): ReactElement {
  const loaded = useRecord(kind.entity, id);
  const record = loaded.data;
  const panel = useRef<HTMLElement>(null);
  const { label, href } = entities[kind.entity];
  const hasOwnPage = !href(id).includes("?");
  useShortcut("escape", onClose);

  useLayoutEffect(() => {
    const [opener, element] = [document.activeElement, panel.current];
    element?.focus();
    return () => {
      const hasFocus = document.activeElement === document.body || element?.contains(document.activeElement);
      if (hasFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <aside
      ref={panel}
      data-peek
      tabIndex={-1}
      aria-label={`${capitalized(label)} details`}
      className="fixed inset-0 z-30 flex animate-slide-in flex-col bg-surface outline-none md:absolute md:left-auto md:w-[500px] md:max-w-full md:border-l md:shadow-float"
    >
      <header className="flex min-h-12 shrink-0 items-center gap-1 border-b pr-3 pl-5">
        <span className="grow text-muted">{capitalized(label)}</span>
        <span className="mr-1 flex empty:hidden">
          <Colleagues label="Also viewing" where={({ page, record_id }) => record_id === id || page === href(id)} />
        </span>
        {record && actions?.(record)}
        {record && hasOwnPage && (
          <Link to={href(id)} className={`${buttonClass("quiet")} px-2`}>
            <Maximize2 />
            Open page
          </Link>
        )}
        {record && (
          <RecordMenu entity={kind.entity} record={record} onDelete={onClose}>
            {menu?.(record)}
          </RecordMenu>
        )}
        <IconButton label="Close panel" icon={X} onPress={onClose} />
      </header>
      {record ? (
        <div className="relative min-h-0 grow overflow-y-auto pb-16">
          <h2 className="flex p-3 pb-2 font-semibold text-title">
            <RecordTitle kind={kind} record={record} />
          </h2>
          <Later>
            {children(record)}
            <Later>
              <Conversation kind={kind} record={record} />
            </Later>
          </Later>
        </div>
      ) : (
        <RecordPlaceholder entity={kind.entity} loaded={loaded} />
      )}
    </aside>
  );
}

/** The record that `?open=` names, beside the list that keeps its place. */
export function Peek<Entity extends EntityName>(props: PeekProps<Entity>): ReactNode {
  const id = useOpenId();
  const open = useOpenRecord();
  return id && <Panel key={id} {...props} id={id} onClose={() => open(undefined)} />;
}
