import { Ellipsis, KeyRound, Pencil, Plus, RotateCw, Send, Trash, Webhook as WebhookIcon } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, useState } from "react";
import type { Webhook } from "../../../../db/model/automation/webhooks";
import { may } from "../../../../db/model/permissions";
import { refresh } from "../../data/cache";
import { request } from "../../data/http";
import { useMe } from "../../data/me";
import { ActionButton, attempt, WhenLoaded } from "../../kit/action";
import { Button, IconButton } from "../../ui/button";
import { ShownOnceDialog } from "../../ui/copyable";
import { confirm, openDialog } from "../../ui/dialog";
import { Menu, MenuItem } from "../../ui/menu";
import { Item, ItemList, SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";
import { rulesTopic, useWebhooks, webhooksPath } from "./automation-api";

const WebhookDialog = lazy(() => import("./webhook-dialog"));

function showSecret({ name, secret = "" }: Webhook): void {
  const hint = "The receiver checks each call's signature with it, using any Standard Webhooks library.";
  void openDialog(<ShownOnceDialog title={name} label="Signing secret" hint={hint} value={secret} />);
}

export function AddWebhookButton({
  onAdded,
  otherwise,
}: {
  onAdded?: (id: string) => void;
  otherwise?: ReactNode;
}): ReactNode {
  const added = (webhook: Webhook): void => {
    onAdded?.(webhook.id);
    showSecret(webhook);
  };
  if (!may(useMe(), "webhook.manage")) return otherwise;
  return (
    <Button icon={Plus} className="self-start" onPress={() => openDialog(<WebhookDialog onSaved={added} />)}>
      Add webhook
    </Button>
  );
}

function WebhookItem({ webhook }: { webhook: Webhook }): ReactElement {
  const { id, name, url } = webhook;
  const path = `${webhooksPath}/${id}`;
  const [test, setTest] = useState<{ delivered: boolean; detail: string }>();
  const renew = async (): Promise<void> => {
    const text = "Calls are signed with the new secret from now on, so the receiver refuses them until it has it.";
    if (
      !(await confirm({
        title: `Replace the secret of ${name}?`,
        text,
        confirmLabel: "Replace secret",
        isDanger: true,
      }))
    )
      return;
    showSecret(await request<Webhook>("POST", `${path}/new-secret`));
    refresh(rulesTopic);
  };
  const remove = async (): Promise<void> => {
    const text = "Its address and secret are gone for good.";
    if (!(await confirm({ title: `Delete ${name}?`, text, confirmLabel: "Delete webhook", isDanger: true }))) return;
    await request("DELETE", path);
    notify.success("Webhook deleted");
    refresh(rulesTopic);
  };
  const result = (
    <span role="status" className={`block ${test?.delivered ? "text-success" : "text-danger"}`}>
      {test && `${test.delivered ? "Delivered" : "Not delivered"}. ${test.detail}`}
    </span>
  );
  return (
    <Item
      icon={WebhookIcon}
      title={name}
      text={
        <>
          {url}
          {result}
        </>
      }
    >
      <ActionButton icon={Send} action={async () => setTest(await request("POST", `${path}/test`))}>
        Send test
      </ActionButton>
      <Menu trigger={<IconButton label={`More actions for ${name}`} icon={Ellipsis} />}>
        <MenuItem
          icon={Pencil}
          onAction={() => openDialog(<WebhookDialog existing={webhook} onSaved={() => setTest(undefined)} />)}
        >
          Edit webhook
        </MenuItem>
        <MenuItem icon={KeyRound} onAction={() => showSecret(webhook)}>
          Show secret
        </MenuItem>
        <MenuItem icon={RotateCw} onAction={() => attempt(renew)}>
          Replace secret
        </MenuItem>
        <MenuItem icon={Trash} isDanger onAction={() => attempt(remove)}>
          Delete webhook
        </MenuItem>
      </Menu>
    </Item>
  );
}

export function Webhooks(): ReactElement {
  return (
    <SettingGroup
      title="Webhooks"
      text="Addresses that a rule can call with its record, such as those of Zapier, Make or your own server. Each call is signed, and tried again if it fails."
    >
      <WhenLoaded query={useWebhooks()} what="the webhooks">
        {(webhooks) => (
          <ItemList>
            {webhooks.map((webhook) => (
              <WebhookItem key={webhook.id} webhook={webhook} />
            ))}
            {!webhooks.length && (
              <Item title="No webhooks yet" text="Add one, then choose “call a webhook” in a rule." />
            )}
          </ItemList>
        )}
      </WhenLoaded>
      <AddWebhookButton />
    </SettingGroup>
  );
}
