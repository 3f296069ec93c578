import { useQuery } from "@tanstack/react-query";
import { Reply, Trash } from "lucide-react";
import { type ReactElement, useState } from "react";
import { can } from "../../../../db/model/permissions";
import type { Post } from "../../../../db/model/posts";
import { refresh } from "../../data/cache";
import { answerOf, request } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { newId } from "../../data/writes";
import { attempt, WhenLoaded } from "../../kit/action";
import { defineFields, longText } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { Button, IconButton } from "../../ui/button";
import { confirm } from "../../ui/dialog";
import { approvalApi } from "./approval-api";
import { Thread } from "./thread";

const messagesApi = approvalApi[":id"]["review-messages"];

const fields = defineFields({
  text: longText("Message to the client", { hint: "They read it beside the post, behind their link." }),
});

function ReplyForm({ postId, onClose }: { postId: string; onClose: () => void }): ReactElement {
  const [id] = useState(newId);
  const form = useFieldForm(fields);
  const send = async ({ text }: Values): Promise<void> => {
    await messagesApi.$post({ param: { id: postId }, json: { id, text: String(text) } });
    refresh("post");
    onClose();
  };
  return (
    <Form form={form} onSubmit={send} className="flex flex-col gap-2">
      <FormFields fields={fields} />
      <div className="flex flex-wrap gap-1">
        <FormProblem />
        <SubmitButton>Send to client</SubmitButton>
        <Button variant="quiet" onPress={onClose}>
          Cancel
        </Button>
      </div>
    </Form>
  );
}

async function deleteReply(id: string): Promise<void> {
  const question = {
    title: "Delete this reply?",
    text: "It goes from the client's page. They may have read it already.",
    confirmLabel: "Delete reply",
    isDanger: true,
  };
  if (!(await confirm(question))) return;
  await request("DELETE", `/review-messages/${id}`);
  refresh("post");
}

/** The client's answers by version, and the team's replies. */
export function Replies({ post: { id, version } }: { post: Post }): ReactElement {
  const me = useMe();
  const [isWriting, setWriting] = useState(false);
  const query = useQuery({
    queryKey: ["post", "review messages", id],
    queryFn: () => answerOf(messagesApi.$get({ param: { id } })),
  });
  return (
    <>
      <WhenLoaded query={query} what="the client's answers">
        {({ items }) => (
          <Thread
            messages={items}
            nameVersion={(said) => `Version ${said}${said === version ? " (current)" : ""}`}
            action={(message) =>
              message.kind === "reply" &&
              can(me, "delete", "post", message) && (
                <IconButton
                  label="Delete reply"
                  icon={Trash}
                  className="on-hover"
                  onPress={() => attempt(() => deleteReply(message.id))}
                />
              )
            }
          />
        )}
      </WhenLoaded>
      {isWriting ? (
        <ReplyForm postId={id} onClose={() => setWriting(false)} />
      ) : (
        <Button icon={Reply} className="self-start" onPress={() => setWriting(true)}>
          Write to client
        </Button>
      )}
    </>
  );
}
