import { Check, Plus } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { Link } from "react-router-dom";
import type { AiRequest } from "../../../../db/model/ai-requests";
import { entities } from "../../../../db/model/entities";
import { channels, postFormats, type Vocabulary } from "../../../../db/model/vocabulary";
import { refresh } from "../../data/cache";
import { request as send } from "../../data/http";
import { trashRecords } from "../../data/writes";
import { ActionButton } from "../../kit/action";
import { relation } from "../../kit/fields";
import { buttonClass } from "../../ui/button";
import { counted } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { notify } from "../../ui/toast";
import { requestsPath, storeRequest } from "./ai-api";
import { numbered, type ResultProps, UseBar, useTarget } from "./result-parts";

const labels = new Map(Object.entries({ ...channels, ...postFormats } as Vocabulary));

export function IdeasResult({ request, shown, checked }: ResultProps<"content_ideas">): ReactElement {
  const { client_id, slot_ids } = request;
  const plan = useTarget(
    useMemo(() => relation("Plan", "content_plan", { params: { client_id } })("plan_id"), [client_id]),
  );
  const openCount = checked?.ideas.filter((_, place) => !slot_ids[place]).length;

  const makeSlots = async (ideas?: number[]): Promise<void> => {
    const after = await send<AiRequest>("POST", `${requestsPath}/${request.id}/create-slots`, {
      ideas,
      plan_id: plan.id,
    });
    const made = after.slot_ids.flatMap((id, place) => (id && !slot_ids[place] ? [id] : []));
    storeRequest(after);
    refresh("post");
    notify.undoable(`${counted(made.length, "slot")} created`, () => trashRecords("post", made));
  };

  return (
    <>
      {Boolean(openCount) && (
        <UseBar>
          {plan.picker}
          <ActionButton variant="primary" action={makeSlots}>
            Create {counted(openCount ?? 0, "slot")}
          </ActionButton>
          <p className="basis-full text-muted text-xs">
            {plan.id
              ? "The slots are spread over the days that the plan has left."
              : "Without a plan, slots have no date."}
          </p>
        </UseBar>
      )}
      <ol aria-label="Ideas" className="divide-y border-t empty:hidden">
        {numbered(shown.ideas).map(([place, { title, description, channel = "", format = "" }]) => (
          <li key={place} className="flex items-start gap-3 py-2.5">
            <div dir="auto" className="flex min-w-0 grow flex-col gap-1 wrap-anywhere">
              <h3 className="flex flex-wrap items-center gap-1.5 font-medium">
                {title}
                {[channel, format].map((value) => labels.has(value) && <Tag key={value}>{labels.get(value)}</Tag>)}
              </h3>
              <p className="whitespace-pre-wrap text-muted">{description}</p>
            </div>
            {slot_ids[place] ? (
              <Link to={entities.post.href(slot_ids[place])} className={`${buttonClass("quiet")} px-2.5`}>
                <Check className="text-success" />
                Open slot
              </Link>
            ) : (
              checked && (
                <ActionButton icon={Plus} action={() => makeSlots([place])}>
                  Create slot
                </ActionButton>
              )
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
