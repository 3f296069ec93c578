// The links between posts and tasks, from either side.
import { useQuery } from "@tanstack/react-query";
import { Plus, X } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import type { PostTask } from "../../../../db/model/content-plans";
import { entities } from "../../../../db/model/entities";
import type { Post } from "../../../../db/model/posts";
import type { PostMilestone } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import type { postTaskRoutes } from "../../../../worker/flows/content-plans/routes";
import { refresh } from "../../data/cache";
import { clientOf, get, type Params } from "../../data/http";
import { attempt } from "../../kit/action";
import { ShortList } from "../../kit/collection/short-list";
import { ChoiceMark } from "../../kit/fields/marks";
import { PickerButton } from "../../kit/fields/picker-button";
import { RecordOptions } from "../../kit/fields/relation";
import { Section } from "../../kit/record/section";
import { buttonClass, IconButton } from "../../ui/button";
import { notify } from "../../ui/toast";

const api = clientOf<typeof postTaskRoutes>(entities.post.path)[":id"].tasks;

type Ends = Pick<PostTask, "post_id" | "task_id" | "done_when">;

function link({ post_id, task_id, done_when }: Ends): Promise<void> {
  return attempt(async () => {
    await api.$post({ param: { id: post_id }, json: { task_id, done_when } });
    refresh("post", "task");
  });
}

function unlink(ends: Ends): Promise<void> {
  return attempt(async () => {
    await api[":task_id"].$delete({ param: { id: ends.post_id, task_id: ends.task_id } });
    refresh("post", "task");
    notify.undoable("Link removed", () => link(ends));
  });
}

const sides = {
  task: { title: "Tasks", hintField: "project_name" },
  post: { title: "Posts", hintField: "plan_name" },
};

const milestoneTexts: Record<PostMilestone, string> = { approved: "on approval", published: "on publishing" };

interface LinksProps {
  /** The other side. */
  shown: keyof typeof sides;
  path: string;
  /** Narrows the records that can be linked. */
  offered: Params;
  endsWith: (otherId: string) => Omit<Ends, "done_when">;
}

interface PickerProps extends Pick<LinksProps, "shown" | "offered"> {
  except: string[];
  onPick: (id: string, doneWhen: PostMilestone) => void;
}

function Picker({ shown, offered, except, onPick }: PickerProps): ReactElement {
  const [waits, setWaits] = useState(false);
  return (
    <>
      <RecordOptions
        entity={shown}
        params={offered}
        except={except}
        hintField={sides[shown].hintField}
        selected={[]}
        onPick={({ id }) => onPick(id, waits ? "published" : "approved")}
      />
      <label className="flex min-h-control shrink-0 items-center gap-2 border-t px-3 py-1.5 text-muted">
        <input type="checkbox" checked={waits} onChange={({ target }) => setWaits(target.checked)} />
        Complete the task on publishing, not on approval
      </label>
    </>
  );
}

function LinkLine({ shown, ends }: { shown: LinksProps["shown"]; ends: PostTask }): ReactElement {
  const [name, status] = [ends[`${shown}_name`], ends[`${shown}_status`]];
  const statusText = entities[shown].statuses?.[status];
  return (
    <li className="group flex items-center gap-2 rounded-md pl-2 hover:bg-subtle">
      <span role="img" aria-label={statusText} title={statusText}>
        <ChoiceMark value={status} />
      </span>
      <Link to={entities[shown].href(ends[`${shown}_id`])} title={name} className="min-w-0 grow truncate py-1">
        {name}
      </Link>
      <span title={`The task is completed ${milestoneTexts[ends.done_when]}.`} className="shrink-0 text-muted text-xs">
        {milestoneTexts[ends.done_when]}
      </span>
      <IconButton label={`Remove the link to ${name}`} icon={X} className="on-hover" onPress={() => unlink(ends)} />
    </li>
  );
}

function Links({ shown, path, offered, endsWith }: LinksProps): ReactElement {
  const { data, error, refetch } = useQuery({
    queryKey: [["post", "task"], "links", path],
    queryFn: async ({ signal }) => (await get<{ items: PostTask[] }>(path, {}, signal)).items,
  });
  const addButton = (
    <PickerButton
      label={`Link a ${shown}`}
      className={`${buttonClass("quiet")} px-2 pointer-fine:-my-1`}
      picker={(close) => (
        <Picker
          shown={shown}
          offered={offered}
          except={data?.map((ends) => ends[`${shown}_id`]) ?? []}
          onPick={(id, done_when) => {
            close();
            void link({ ...endsWith(id), done_when });
          }}
        />
      )}
    >
      <Plus />
      Link a {shown}
    </PickerButton>
  );
  return (
    <Section title={sides[shown].title} action={addButton}>
      <ShortList of={{ data, error, retry: () => void refetch() }}>
        {(items) => items.map((ends) => <LinkLine key={ends[`${shown}_id`]} shown={shown} ends={ends} />)}
      </ShortList>
    </Section>
  );
}

export function TasksOfPost({ post: { id, client_id } }: { post: Post }): ReactElement {
  return (
    <Links
      shown="task"
      path={`/posts/${id}/tasks`}
      offered={{ client_id, project_closed: "false" }}
      endsWith={(task_id) => ({ post_id: id, task_id })}
    />
  );
}

/** Only a client's task can make a post. */
export default function PostsOfTask({ record: { id, client_id } }: { record: Task }): ReactNode {
  return (
    client_id && (
      <Links
        shown="post"
        path={`/tasks/${id}/posts`}
        offered={{ client_id, sort: "-created_at" }}
        endsWith={(post_id) => ({ post_id, task_id: id })}
      />
    )
  );
}
