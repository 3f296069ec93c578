import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import type { ReactElement } from "react";
import type { IssuedApiToken, TokenAccess } from "../../../../db/model/profile";
import { reloadAccount } from "../../data/account";
import { apiBase, get, request } from "../../data/http";
import type { Values } from "../../data/pending";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { Button } from "../../ui/button";
import { ShownOnceDialog } from "../../ui/copyable";
import { confirm, openDialog } from "../../ui/dialog";
import { timeAgo } from "../../ui/format";
import { Item, ItemList, SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";

type Token = Omit<IssuedApiToken, "token">;

const path = "/me/api-tokens";
const accessNames: Record<TokenAccess, string> = { read: "Read only", full: "Read and write" };

async function issue(values: Values): Promise<void> {
  const { name, token } = await request<IssuedApiToken>("POST", path, values);
  void reloadAccount();
  void openDialog(
    <ShownOnceDialog
      title={name}
      label="API token"
      value={token}
      hint="It is shown only now. Send it as “Authorization: Bearer <token>”."
    />,
  );
}

async function revoke({ id, name }: Token): Promise<void> {
  const text = "Whatever uses it stops working at once.";
  if (!(await confirm({ title: `Revoke ${name}?`, text, confirmLabel: "Revoke token", isDanger: true }))) return;
  await request("DELETE", `${path}/${id}`);
  await reloadAccount();
  notify.success("Token revoked");
}

function TokenDialog(): ReactElement {
  const form = useFieldForm([], { name: "", access: "read" });
  return (
    <FormDialog title="New token" submitLabel="Create token" form={form} onSubmit={issue}>
      <FormInput name="name" label="Name" placeholder="What will use it" autoFocus />
      <FormInput name="access" label="Access" options={accessNames} hint="It can never do more than you can." />
    </FormDialog>
  );
}

export function ApiTokens(): ReactElement {
  const tokens = useQuery({
    queryKey: ["me", "API tokens"],
    queryFn: ({ signal }) => get<{ items: Token[] }>(path, {}, signal),
    staleTime: 0,
  });
  return (
    <SettingGroup title="Your tokens" text="With a token, a script acts as you. It lasts until you revoke it.">
      <WhenLoaded query={tokens} what="your tokens">
        {({ items }) =>
          items.length ? (
            <ItemList>
              {items.map((token) => (
                <Item
                  key={token.id}
                  icon={KeyRound}
                  title={token.name}
                  text={`${accessNames[token.access]} · ends in ${token.last_four} · ${token.last_used_at ? `last used ${timeAgo(token.last_used_at)}` : "never used"}`}
                >
                  <ActionButton action={() => revoke(token)}>Revoke</ActionButton>
                </Item>
              ))}
            </ItemList>
          ) : (
            <p className="text-muted">You have no tokens.</p>
          )
        }
      </WhenLoaded>
      <div className="flex items-center gap-4">
        <Button icon={Plus} onPress={() => openDialog(<TokenDialog />)}>
          New token
        </Button>
        <a href={`${apiBase}/openapi.json`} target="_blank" rel="noreferrer" className="link">
          OpenAPI description
        </a>
      </div>
    </SettingGroup>
  );
}
