import { Check } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import { withText } from "../../../../db/model/post-edits";
import { channelsOf, contentOf } from "../../../../db/model/post-steps";
import type { Post } from "../../../../db/model/posts";
import { type Channel, channels, postStatuses, valuesOf } from "../../../../db/model/vocabulary";
import { get } from "../../data/http";
import { writesAnswered } from "../../data/pending";
import { createRecord } from "../../data/writes";
import { ActionButton } from "../../kit/action";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { relation } from "../../kit/fields";
import { buttonClass } from "../../ui/button";
import { confirm } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import { CopyButton, numbered, type ResultProps, UseBar, useTarget } from "./result-parts";

const editable = valuesOf(postStatuses)
  .filter((status) => status !== "published")
  .join(",");

/** False if the person would rather leave an approval as it is. */
async function putOnPost(id: string, channel: Channel | undefined, caption: string): Promise<boolean> {
  await writesAnswered();
  const record = await get<Post>(`${entities.post.path}/${id}`);
  if (channel && !channelsOf(record).includes(channel))
    throw new Error(`This post does not go to ${channels[channel]}.`);
  const values = changedValues(record, { ...withText(contentOf(record), { channel, field: "caption" }, caption) });
  if (!Object.keys(values).length) return true;
  const question = {
    title: "Ask the client again?",
    text: "An approval belongs to the version that the client saw, so the new caption will wait for theirs.",
    confirmLabel: "Replace caption",
  };
  if (["awaiting_approval", "approved"].includes(record.status) && !(await confirm(question))) return false;
  await saveEdits({ entity: "post", fields: [] }, [{ record, values }]);
  return true;
}

export function CaptionResult({ request, shown, checked, onPutOnPost }: ResultProps<"caption">): ReactElement {
  const { client_id, input } = request;
  const channel = input.channel ?? undefined;
  const field = useMemo(() => {
    const params = { client_id, channel, status: editable };
    return relation("Post", "post", { params, noneLabel: "A new post" })("post_id");
  }, [client_id, channel]);
  const target = useTarget(field);
  const postId = input.post_id ?? target.id;
  const [used, setUsed] = useState<{ place: number; id: string; target?: string }>();

  const put = async (place: number, caption: string): Promise<void> => {
    if (postId) {
      if (!(await putOnPost(postId, channel, caption))) return;
      setUsed({ place, id: postId, target: postId });
      return onPutOnPost?.();
    }
    const { id } = await createRecord("post", { client_id, channel, caption });
    notify.success("Post created");
    setUsed({ place, id });
  };

  return (
    <>
      {checked && !input.post_id && <UseBar>{target.picker}</UseBar>}
      <ol aria-label="Captions" className="divide-y border-t empty:hidden">
        {numbered(shown.captions).map(([place, { angle, text = "" }]) => (
          <li key={place} className="flex flex-col gap-1.5 py-3">
            <h3 className="font-medium text-muted text-xs">{[place + 1, angle].filter(Boolean).join(" · ")}</h3>
            <p dir="auto" className="whitespace-pre-wrap wrap-anywhere">
              {text}
            </p>
            {checked && (
              <UseBar>
                {used?.place === place && used.target === postId ? (
                  <Link to={entities.post.href(used.id)} className={`${buttonClass()} px-2.5`}>
                    <Check className="text-success" />
                    Open post
                  </Link>
                ) : (
                  <ActionButton action={() => put(place, text)}>{postId ? "Put on post" : "Create post"}</ActionButton>
                )}
                <CopyButton text={text} what="caption" />
              </UseBar>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
