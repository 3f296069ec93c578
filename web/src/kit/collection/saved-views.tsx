import { Check, Lock, Pencil, Plus, Trash, Users } from "lucide-react";
import type { ReactElement } from "react";
import { Link, useLocation } from "react-router-dom";
import type { SavedView } from "../../../../db/model/finding";
import { may } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { deleteView, useSavedViews } from "../../data/saved-views";
import { Button, IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { ErrorState, Spinner } from "../../ui/states";
import { searchWith } from "../url-state";
import { SavedViewDialog } from "./saved-view-dialog";

function sorted(query: string): string {
  const params = new URLSearchParams(query);
  params.sort();
  return params.toString();
}

/** The views that were saved of this page: each is its address, without the open record. */
export default function SavedViews({ onClose }: { onClose: () => void }): ReactElement {
  const me = useMe();
  const { pathname, search } = useLocation();
  const path = pathname.replace(/\/+$/, "");
  const query = searchWith({ open: undefined }, search);
  const { data: views, error, refetch } = useSavedViews(path);
  const edit = (existing?: SavedView): void => {
    onClose();
    void openDialog(<SavedViewDialog path={path} query={query} existing={existing} />);
  };

  const row = (view: SavedView): ReactElement => {
    const isCurrent = sorted(view.query) === sorted(query);
    const [Icon, audience] = view.is_shared ? [Users, `Shared by ${view.user_name}`] : [Lock, "Private"];
    return (
      <li key={view.id} className="group flex items-center rounded-md hover:bg-hover">
        <Link
          to={{ search: view.query }}
          aria-current={isCurrent}
          title={audience}
          onClick={onClose}
          className="flex h-control min-w-0 grow items-center gap-2 rounded-md px-2"
        >
          <Icon className="text-muted" />
          <span className="truncate">{view.name}</span>
          {isCurrent && <Check className="text-accent" />}
        </Link>
        {(view.user_id === me.id || may(me, "others.delete")) && (
          <>
            <IconButton label={`Edit ${view.name}`} icon={Pencil} className="on-hover" onPress={() => edit(view)} />
            <IconButton
              label={`Delete ${view.name}`}
              icon={Trash}
              className="on-hover"
              onPress={() => deleteView(view)}
            />
          </>
        )}
      </li>
    );
  };

  return (
    <>
      {!views && (error ? <ErrorState title="Failed to load views" error={error} onRetry={refetch} /> : <Spinner />)}
      {views?.length === 0 && (
        <p className="p-3 text-muted">Save this page's filters, sort and grouping to come back to them in one step.</p>
      )}
      <ul className="max-h-80 overflow-y-auto p-1 empty:hidden">{views?.map(row)}</ul>
      <div className="flex border-t p-1">
        <Button variant="quiet" icon={Plus} className="!justify-start !px-2 grow" onPress={() => edit()}>
          Save this view
        </Button>
      </div>
    </>
  );
}
