// The blanks of the actions that reach outside the workspace.
import { type ReactElement, useState } from "react";
import type { PartsProps } from "./action-parts";
import { useWebhooks } from "./automation-api";
import { AudienceSlot } from "./people-slots";
import { ChoiceSlot, TextSlot, Word, WordingSlot } from "./slots";
import { AddWebhookButton } from "./webhooks";

export function SendMail(props: PartsProps<"send_mail">): ReactElement {
  const { path, action, set } = props;
  // The text is kept as typed, since a list would swallow the comma before the next address.
  const [typed, setTyped] = useState("");
  const listOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);
  const addresses = action.addresses.join(", ");
  return (
    <>
      <Word>to</Word>
      <AudienceSlot {...props} />
      <TextSlot
        path={`${path}.addresses`}
        label="Other addresses"
        placeholder="and other addresses, with commas"
        className="grow basis-56"
        value={listOf(typed).join(", ") === addresses ? typed : addresses}
        onChange={(text) => {
          setTyped(text);
          set({ addresses: listOf(text) });
        }}
      />
      <WordingSlot
        path={`${path}.subject`}
        label="Subject"
        placeholder="Subject"
        value={action.subject}
        onChange={(subject) => set({ subject })}
      />
      <WordingSlot
        path={`${path}.body`}
        label="Mail"
        placeholder="The mail, as plain text"
        rows={5}
        value={action.body}
        onChange={(body) => set({ body })}
      />
    </>
  );
}

export function CallWebhook({ path, action, set }: PartsProps<"call_webhook">): ReactElement {
  const { data } = useWebhooks();
  const onPick = (webhook_id: string): void => set({ webhook_id });
  return (
    <>
      <ChoiceSlot
        path={`${path}.webhook_id`}
        label="Webhook"
        options={data?.map(({ id, name }) => ({ id, label: name })) ?? []}
        value={action.webhook_id}
        onPick={onPick}
      />
      {!action.webhook_id && <AddWebhookButton onAdded={onPick} otherwise={<Word>An admin adds webhooks.</Word>} />}
    </>
  );
}
