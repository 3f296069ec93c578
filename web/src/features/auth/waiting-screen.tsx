import type { ReactElement } from "react";
import { signOut } from "../../data/auth";
import { Button } from "../../ui/button";
import { AuthLayout } from "./auth-layout";

export default function WaitingScreen({ email }: { email: string }): ReactElement {
  return (
    <AuthLayout
      title="Waiting for approval"
      text={`An admin has yet to approve ${email}. This page lets you in as soon as they have.`}
    >
      <Button onPress={signOut}>Sign out</Button>
    </AuthLayout>
  );
}
