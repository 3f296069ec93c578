import { Check } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { Post } from "../../../../db/model/posts";
import { type Channel, postStatuses, valuesOf } from "../../../../db/model/vocabulary";
import { get } from "../../data/http";
import type { Values } from "../../data/pending";
import { createRecord } from "../../data/writes";
import { ActionButton } from "../../kit/action";
import { saveEdits } from "../../kit/editing/save";
import { relation } from "../../kit/fields";
import { buttonClass } from "../../ui/button";
import { notify } from "../../ui/toast";
import { CopyButton, numbered, type ResultProps, UseBar, useTarget } from "./result-parts";

const editable = valuesOf(postStatuses)
  .filter((status) => status !== "published")
  .join(",");

/** A post that goes to several channels has a caption for each. */
function withCaption({ other_channels }: Post, channel: Channel | null, caption: string): Values {
  return other_channels.some((other) => other.channel === channel)
    ? { other_channels: other_channels.map((other) => (other.channel === channel ? { ...other, caption } : other)) }
    : { caption };
}

export function CaptionResult({ request, shown, checked, onPutOnPost }: ResultProps<"caption">): ReactElement {
  const { client_id, input } = request;
  const { channel } = input;
  const field = useMemo(() => {
    const params = { client_id, channel: channel ?? undefined, status: editable };
    return relation("Post", "post", { params, noneLabel: "A new post" })("post_id");
  }, [client_id, channel]);
  const target = useTarget(field);
  const postId = input.post_id ?? target.id;
  const [used, setUsed] = useState<{ place: number; id: string; target?: string }>();

  const put = async (place: number, caption: string): Promise<void> => {
    if (postId) {
      const record = await get<Post>(`${entities.post.path}/${postId}`);
      await saveEdits({ entity: "post", fields: [] }, [{ record, values: withCaption(record, channel, caption) }]);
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
