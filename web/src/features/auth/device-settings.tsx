import { useQuery } from "@tanstack/react-query";
import { Monitor, Smartphone } from "lucide-react";
import type { ReactElement } from "react";
import type { Device } from "../../../../db/model/profile";
import { reloadAccount } from "../../data/account";
import { auth, dropSession, signOut } from "../../data/auth";
import { get, request } from "../../data/http";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { confirm } from "../../ui/dialog";
import { formatMoment, timeAgo } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { Item, ItemList, SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";
import { dataOf } from "./calls";

// In this order, since a browser also names those that it descends from.
const browsers = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const systems = {
  iOS: /iPhone|iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  macOS: /Mac OS/,
  Linux: /Linux/,
};

function deviceName(agent: string): string {
  const found = [browsers, systems].flatMap(
    (names) => Object.entries(names).find(([, sign]) => sign.test(agent))?.[0] ?? [],
  );
  return found.join(" on ") || agent.slice(0, 60) || "Unknown device";
}

async function ending(work: Promise<unknown>, news: string): Promise<void> {
  await work;
  await reloadAccount();
  notify.success(news);
}

async function signOutEverywhere(): Promise<void> {
  const text = "You will have to sign in again on every device, this one too. Your API tokens keep working.";
  if (!(await confirm({ title: "Sign out everywhere?", text, confirmLabel: "Sign out everywhere", isDanger: true })))
    return;
  const { error } = await auth.signOut({ scope: "global" });
  if (error) await dropSession();
  notify.success("Signed out", { description: error ? "Only here: the server could not be told." : undefined });
}

function DeviceItem({ device }: { device: Device }): ReactElement {
  const { id, user_agent, ip_address, created_at, refreshed_at, is_current } = device;
  const facts = [
    ip_address,
    `signed in ${formatMoment(created_at)}`,
    !is_current && `last seen ${timeAgo(refreshed_at)}`,
  ];
  return (
    <Item
      icon={user_agent?.includes("Mobile") ? Smartphone : Monitor}
      title={
        <>
          {deviceName(user_agent ?? "")}
          {is_current && <Tag>This device</Tag>}
        </>
      }
      text={facts.filter(Boolean).join(" · ")}
    >
      <ActionButton
        action={is_current ? signOut : () => ending(request("DELETE", `/me/devices/${id}`), "Device signed out")}
      >
        Sign out
      </ActionButton>
    </Item>
  );
}

export function DeviceSettings(): ReactElement {
  const devices = useQuery({
    queryKey: ["me", "devices"],
    queryFn: ({ signal }) => get<{ items: Device[] }>("/me/devices", {}, signal),
    staleTime: 0,
  });
  return (
    <SettingGroup title="Signed-in devices" text="Sign out any that you do not know, then change your password.">
      <WhenLoaded query={devices} what="your devices">
        {({ items }) => (
          <>
            <ItemList>
              {items
                .toSorted((a, b) => Number(b.is_current) - Number(a.is_current))
                .map((device) => (
                  <DeviceItem key={device.id} device={device} />
                ))}
            </ItemList>
            <div className="flex flex-wrap gap-2">
              {items.length > 1 && (
                <ActionButton
                  action={() => ending(dataOf(auth.signOut({ scope: "others" })), "Other devices signed out")}
                >
                  Sign out other devices
                </ActionButton>
              )}
              <ActionButton action={signOutEverywhere}>Sign out everywhere</ActionButton>
            </div>
          </>
        )}
      </WhenLoaded>
    </SettingGroup>
  );
}
