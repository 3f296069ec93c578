import { useQuery } from "@tanstack/react-query";
import { Copy, Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useHeldAccount } from "../../data/account";
import { auth } from "../../data/auth";
import type { Values } from "../../data/pending";
import { WhenLoaded } from "../../kit/action";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { Button, buttonClass } from "../../ui/button";
import { copyText } from "../../ui/clipboard";
import { Copyable } from "../../ui/copyable";
import { notify } from "../../ui/toast";
import { dataOf } from "./calls";
import { CodeInput, codeIn, formClass } from "./inputs";

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactElement {
  const grouped = codes.map((code) => code.replace(/(.{4})(?=.)/g, "$1-"));
  const text = `${grouped.join("\n")}\n`;
  return (
    <>
      <p>Keep these recovery codes somewhere safe. Each lets you in once without your app. They are shown only now.</p>
      <ul
        aria-label="Recovery codes"
        className="grid grid-cols-2 gap-x-2 gap-y-1 rounded-md border bg-subtle p-2.5 font-mono text-xs"
      >
        {grouped.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <Button icon={Copy} autoFocus onPress={() => copyText(text, "Recovery codes copied")}>
          Copy codes
        </Button>
        <a
          href={`data:text/plain,${encodeURIComponent(text)}`}
          download="revel-recovery-codes.txt"
          className={buttonClass()}
        >
          <Download />
          Download codes
        </a>
      </div>
      <Button variant="primary" onPress={onDone}>
        I have saved them
      </Button>
    </>
  );
}

interface Enrolled {
  id: string;
  qr_code: string;
  secret: string;
  uri: string;
  isFirst: boolean;
}

async function enroll(): Promise<Enrolled> {
  const names = (await dataOf(auth.mfa.listFactors())).totp.map(({ friendly_name }) => friendly_name);
  let friendlyName = "Authenticator app";
  for (let number = 2; names.includes(friendlyName); number++) friendlyName = `Authenticator app ${number}`;
  const { id, totp } = await dataOf(auth.mfa.enroll({ factorType: "totp", friendlyName }));
  return { id, ...totp, isFirst: !names.length };
}

/** Sets up an authenticator app and, with the first one, the recovery codes. */
export function Enrollment({ onDone }: { onDone: () => void }): ReactElement {
  useHeldAccount();
  // Asking again would void the code that has been scanned.
  const enrolled = useQuery({ queryKey: ["enrollment"], queryFn: enroll, staleTime: "static", gcTime: 0 });
  const form = useFieldForm([], { code: "" });
  const [codes, setCodes] = useState<string[]>();

  const verify = async ({ id, isFirst }: Enrolled, { code }: Values): Promise<void> => {
    const answer = auth.mfa.challengeAndVerify({ factorId: id, code: codeIn(code) });
    if ((await answer).error?.code === "mfa_factor_not_found") {
      await enrolled.refetch();
      throw new Error("Another window has replaced that QR code. Scan this new one.");
    }
    await dataOf(answer, { mfa_verification_failed: "code" });
    notify.success("Authenticator app added");
    if (!isFirst) return onDone();
    const { data } = await auth.mfa.recoveryCodes.generate();
    if (data) return setCodes(data.codes);
    notify.error("Failed to make recovery codes", { description: "Make them in your profile." });
    onDone();
  };

  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  return (
    <WhenLoaded query={enrolled} what="the QR code">
      {(factor) => (
        <Form form={form} onSubmit={(values) => verify(factor, values)} className={formClass}>
          <p>Scan this with an authenticator app, then enter the code that it shows.</p>
          <img src={factor.qr_code} alt="QR code" className="size-48 self-center rounded-md border" />
          <a href={factor.uri} className="link self-center py-2 font-medium pointer-fine:hidden">
            Open in an app on this device
          </a>
          <Copyable label="Setup key" value={factor.secret} hint="For an app that cannot scan." />
          <CodeInput />
          <SubmitButton className="mt-1">Verify code</SubmitButton>
          <FormProblem />
        </Form>
      )}
    </WhenLoaded>
  );
}
