import type { ReactElement } from "react";
import type { Post } from "../../../../db/model/posts";
import { useMe, useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { valuesOf } from "../../data/writes";
import { WriteWithAi } from "../../features/ai/write-with-ai";
import { ApprovalPanel } from "../../features/approval/approval-panel";
import { PostEditor } from "../../features/posts/post-editor";
import { postKind } from "../../features/posts/post-fields";
import { publishTimeText } from "../../features/posts/publish-time";
import { StepForm, type StepProps } from "../../features/procedures/step-form";
import { WithList } from "../../features/procedures/step-parts";
import { WithOutcome } from "../../features/procedures/with-outcome";
import { fieldsOf } from "../../kit/fields";
import { FormCheckbox, FormFields, FormInput } from "../../kit/form/controls";

const ideaNames = ["theme", "channel", "format", "publish_at", "plan_id", "notes"];

function IdeaForm({ of, slots }: { of: StepProps; slots: Post[] }): ReactElement {
  const [me, { client, step }] = [useMe(), of];
  const fields = fieldsOf(postKind, me, ideaNames);
  const slot = slots.find(({ id }) => id === step.entries.post_id);
  const initial = {
    ...valuesOf(slot ?? { channel: "instagram", format: "post" }, [...ideaNames, "plan_name"]),
    post_id: "",
    // The pickers of the plan and the time read these.
    client_id: client.id,
    time_zone: client.time_zone ?? me.workspace.time_zone,
  };
  const inputOf = (values: Values): Values => ({ ...valuesOf(values, ideaNames), post_id: slot?.id });
  const options = Object.fromEntries(slots.map((one) => [one.id, `${publishTimeText(one)}: ${one.name}`]));
  return (
    <StepForm {...{ of, fields, initial, inputOf }}>
      {slots.length > 0 && <FormInput name="post_id" label="Slot" options={{ "": "A new post", ...options }} />}
      <FormFields fields={fields} focusesFirst={false} />
    </StepForm>
  );
}

function IdeaStep(of: StepProps): ReactElement {
  const open = { client_id: of.client.id, status: "planned", publish_date_from: useToday(), sort: "publish_at" };
  return (
    <WithList entity="post" of={useAllRecords("post", open)}>
      {(slots) => <IdeaForm of={of} slots={slots} />}
    </WithList>
  );
}

/** Each step from here on shows the post's own editor, which saves by itself. */
export function PostStep(of: StepProps): ReactElement {
  const isAnswer = of.step.action === "approval";
  return (
    <WithOutcome of={of} action="idea" entity="post">
      {(post) => (
        <>
          {isAnswer && (
            <div className="overflow-hidden rounded-lg border *:border-t-0">
              <ApprovalPanel post={post} />
            </div>
          )}
          <div className="overflow-hidden rounded-lg border">
            <PostEditor key={post.id} post={post} tools={(channel) => <WriteWithAi post={post} channel={channel} />} />
          </div>
          <StepForm key={post.status} of={of}>
            {isAnswer && post.status !== "approved" && post.status !== "published" && (
              <FormCheckbox
                name="is_approved_elsewhere"
                label={`${post.client_name} has approved it in some other way`}
                hint="Such as on a call. The post's history then names you."
              />
            )}
          </StepForm>
        </>
      )}
    </WithOutcome>
  );
}

export const creationScreens = { idea: IdeaStep, write: PostStep, request_approval: PostStep, approval: PostStep };
