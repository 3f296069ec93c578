import type { User, UserIdentity } from "@supabase/auth-js";
import { KeyRound, Link, Mail, Smartphone } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { SignInOffer } from "../../../../db/model/settings";
import { reloadAccount } from "../../data/account";
import { auth } from "../../data/auth";
import { useMe } from "../../data/me";
import { useSignInOffer } from "../../data/sign-in-offer";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { Button } from "../../ui/button";
import { confirm, openDialog } from "../../ui/dialog";
import { Item, ItemList, SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";
import { authenticatorsOf, useAuthUser } from "./auth-user";
import { dataOf } from "./calls";
import {
  EmailCodesDialog,
  EmailDialog,
  PasswordDialog,
  PhoneCodeDialog,
  PhoneDialog,
  securityPage,
} from "./credential-dialogs";
import { FactorSettings } from "./factor-settings";
import { providers, providersOf } from "./sign-in-methods";

interface SettingsProps {
  user: User;
  offer: SignInOffer;
}

function Opener({ dialog, children }: { dialog: ReactElement; children: string }): ReactElement {
  return <Button onPress={() => openDialog(dialog)}>{children}</Button>;
}

function Credentials({ user, offer }: SettingsProps): ReactElement {
  const { has_password } = useMe();
  const { email, new_email, phone, new_phone } = user;
  return (
    <SettingGroup title="Signing in" text="Where Revel reaches you, and how it knows you.">
      <ItemList>
        <Item
          icon={Mail}
          title="Email"
          text={new_email ? `${email}, until both mails about ${new_email} are confirmed` : email}
        >
          {new_email && <Opener dialog={<EmailCodesDialog user={user} />}>Enter codes</Opener>}
          {offer.mail && <Opener dialog={<EmailDialog />}>Change email</Opener>}
        </Item>
        <Item icon={KeyRound} title="Password" text={has_password ? "Set" : "Not set"}>
          <Opener dialog={<PasswordDialog />}>{has_password ? "Change password" : "Set password"}</Opener>
        </Item>
        {offer.external.phone && (
          <Item
            icon={Smartphone}
            title="Phone"
            text={phone ? `+${phone}` : "Add a number to sign in with a texted code."}
          >
            {new_phone && <Opener dialog={<PhoneCodeDialog phone={new_phone} />}>Enter code</Opener>}
            <Opener dialog={<PhoneDialog user={user} />}>{phone ? "Change number" : "Add number"}</Opener>
          </Item>
        )}
      </ItemList>
    </SettingGroup>
  );
}

function providerName({ provider }: UserIdentity): string {
  return provider === "google" || provider === "azure" ? providers[provider] : "Single sign-on";
}

async function unlink(identity: UserIdentity): Promise<void> {
  const name = providerName(identity);
  const text = "If that account has your address, signing in with it links it again.";
  if (!(await confirm({ title: `Unlink ${name}?`, text, confirmLabel: "Unlink account", isDanger: true }))) return;
  await dataOf(auth.unlinkIdentity(identity));
  await reloadAccount();
  notify.success(`${name} unlinked`);
}

function Identities({ user: { identities = [] }, offer }: SettingsProps): ReactNode {
  const linked = identities.filter(({ provider }) => provider !== "email");
  const linkable = providersOf(offer).filter((name) => !linked.some(({ provider }) => provider === name));
  if (!linked.length && !linkable.length) return null;
  return (
    <SettingGroup title="Linked accounts" text="Accounts elsewhere with which you can sign in here.">
      <ItemList>
        {linked.map((identity) => (
          <Item
            key={identity.identity_id}
            icon={Link}
            title={providerName(identity)}
            text={identity.identity_data?.email ?? "Linked"}
          >
            {identities.length > 1 ? (
              <ActionButton action={() => unlink(identity)}>Unlink</ActionButton>
            ) : (
              <span className="pr-1 text-muted text-xs">Set a password to unlink it.</span>
            )}
          </Item>
        ))}
        {linkable.map((provider) => (
          <Item key={provider} icon={Link} title={providers[provider]} text="Not linked">
            <ActionButton
              action={() => dataOf(auth.linkIdentity({ provider, options: { redirectTo: securityPage } }))}
            >{`Link ${providers[provider]}`}</ActionButton>
          </Item>
        ))}
      </ItemList>
    </SettingGroup>
  );
}

export function SecuritySettings(): ReactElement {
  const offerQuery = useSignInOffer();
  return (
    <WhenLoaded query={useAuthUser()} what="your account">
      {(user) => (
        <WhenLoaded query={offerQuery} what="the ways to sign in">
          {(offer) => (
            <>
              <Credentials user={user} offer={offer} />
              <FactorSettings factors={authenticatorsOf(user)} />
              <Identities user={user} offer={offer} />
            </>
          )}
        </WhenLoaded>
      )}
    </WhenLoaded>
  );
}
