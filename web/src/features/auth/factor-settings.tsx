import type { Factor } from "@supabase/auth-js";
import { useQuery } from "@tanstack/react-query";
import { LifeBuoy, Plus, ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import { reloadAccount } from "../../data/account";
import { auth } from "../../data/auth";
import { useMe } from "../../data/me";
import { ActionButton } from "../../kit/action";
import { Button } from "../../ui/button";
import { confirm, Dialog, DialogBody, openDialog, useCloseDialog } from "../../ui/dialog";
import { formatMoment } from "../../ui/format";
import { Item, ItemList, SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";
import { dataOf } from "./calls";
import { Enrollment, RecoveryCodes } from "./enrollment";

function EnrollDialog(): ReactElement {
  return (
    <Dialog title="Add an authenticator app">
      <DialogBody>
        <Enrollment onDone={useCloseDialog()} />
      </DialogBody>
    </Dialog>
  );
}

function CodesDialog({ codes }: { codes: string[] }): ReactElement {
  return (
    <Dialog title="New recovery codes">
      <DialogBody>
        <RecoveryCodes codes={codes} onDone={useCloseDialog()} />
      </DialogBody>
    </Dialog>
  );
}

async function countCodes(): Promise<number> {
  const answer = auth.mfa.recoveryCodes.getStatus();
  return (await answer).error?.code === "mfa_factor_not_found" ? 0 : (await dataOf(answer)).remaining;
}

function RecoveryCodesItem(): ReactElement {
  const { data: remaining, error } = useQuery({ queryKey: ["me", "recovery codes"], queryFn: countCodes, gcTime: 0 });
  const renew = async (): Promise<void> => {
    const question = {
      title: "Make new recovery codes?",
      text: "Those that you have now stop working.",
      confirmLabel: "Make new codes",
    };
    if (remaining !== 0 && !(await confirm(question))) return;
    const { codes } = await dataOf(auth.mfa.recoveryCodes.regenerate());
    void openDialog(<CodesDialog codes={codes} />);
    await reloadAccount();
  };
  return (
    <Item
      icon={LifeBuoy}
      title="Recovery codes"
      text={remaining === undefined ? (error?.message ?? "Counting…") : `${remaining} left`}
    >
      <ActionButton action={renew}>Make new codes</ActionButton>
    </Item>
  );
}

export function FactorSettings({ factors }: { factors: Factor[] }): ReactElement {
  const { require_mfa } = useMe().workspace;
  const remove = async ({ id }: Factor): Promise<void> => {
    const afterLast = require_mfa
      ? "You will have to set up another at once."
      : "You will sign in without a second factor.";
    const text = `Its codes stop working. ${factors.length > 1 ? "You may be asked for another app's code." : afterLast}`;
    if (!(await confirm({ title: "Remove this app?", text, confirmLabel: "Remove app", isDanger: true }))) return;
    await dataOf(auth.mfa.unenroll({ factorId: id }));
    await reloadAccount();
    notify.success("Authenticator app removed");
  };
  return (
    <SettingGroup title="Second factor" text="With an authenticator app, every sign-in also asks for its code.">
      <ItemList>
        {factors.map((factor) => (
          <Item
            key={factor.id}
            icon={ShieldCheck}
            title={factor.friendly_name || "Authenticator app"}
            text={`Added ${formatMoment(factor.created_at)}`}
          >
            <ActionButton action={() => remove(factor)}>Remove app</ActionButton>
          </Item>
        ))}
        {factors.length > 0 && <RecoveryCodesItem />}
      </ItemList>
      <Button icon={Plus} className="self-start" onPress={() => openDialog(<EnrollDialog />).then(reloadAccount)}>
        Add authenticator app
      </Button>
    </SettingGroup>
  );
}
