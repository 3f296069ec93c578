import { useQuery } from "@tanstack/react-query";
import { CalendarSync } from "lucide-react";
import type { ReactElement } from "react";
import type { CalendarFeed, IssuedCalendarFeed } from "../../../../db/model/activities";
import { can } from "../../../../db/model/permissions";
import { reloadAccount } from "../../data/account";
import { get, request } from "../../data/http";
import { useMe } from "../../data/me";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { ShownOnceDialog } from "../../ui/copyable";
import { confirm, openDialog } from "../../ui/dialog";
import { timeAgo } from "../../ui/format";
import { Item, ItemList, SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";

const path = "/me/calendar-feed";

const howTo = {
  "Google Calendar": "Other calendars, From URL",
  Outlook: "Add calendar, Subscribe from web",
  "Apple Calendar": "File, New Calendar Subscription",
};

async function issue(): Promise<void> {
  const { url } = await request<IssuedCalendarFeed>("POST", path);
  void reloadAccount();
  const hint = "It is shown only now. Anyone who has it can read your feed, so keep it to yourself.";
  void openDialog(<ShownOnceDialog title="Your calendar feed" label="Feed address" value={url} hint={hint} />);
}

function agreesTo(verb: string): Promise<boolean> {
  const text = "Calendars that use the present address stop getting your events.";
  return confirm({ title: `${verb} the feed's address?`, text, confirmLabel: `${verb} address`, isDanger: true });
}

async function revoke(): Promise<void> {
  if (!(await agreesTo("Revoke"))) return;
  await request("DELETE", path);
  await reloadAccount();
  notify.success("Calendar feed revoked");
}

export function FeedSettings(): ReactElement {
  const feed = useQuery({
    queryKey: ["me", "calendar feed"],
    queryFn: ({ signal }) => get<CalendarFeed>(path, {}, signal),
    staleTime: 0,
  });
  const contents = can(useMe(), "read", "activity") ? "your meetings and due tasks" : "your due tasks";
  return (
    <>
      <SettingGroup title="Your feed" text={`A private address that brings ${contents} into your own calendar.`}>
        <WhenLoaded query={feed} what="your feed">
          {({ created_at, last_used_at }) => (
            <ItemList>
              {created_at ? (
                <Item
                  icon={CalendarSync}
                  title="Your feed is on"
                  text={`Made ${timeAgo(created_at)} · ${last_used_at ? `last read ${timeAgo(last_used_at)}` : "never read"}`}
                >
                  <ActionButton action={async () => (await agreesTo("Replace")) && issue()}>
                    Replace address
                  </ActionButton>
                  <ActionButton action={revoke}>Revoke</ActionButton>
                </Item>
              ) : (
                <Item icon={CalendarSync} title="You have no feed" text="You can revoke its address at any time.">
                  <ActionButton variant="primary" action={issue}>
                    Create feed
                  </ActionButton>
                </Item>
              )}
            </ItemList>
          )}
        </WhenLoaded>
      </SettingGroup>
      <SettingGroup title="Where to paste it" text="Your calendar decides how often it looks, which can take hours.">
        <ItemList>
          {Object.entries(howTo).map(([title, text]) => (
            <Item key={title} title={title} text={text} />
          ))}
        </ItemList>
      </SettingGroup>
    </>
  );
}
