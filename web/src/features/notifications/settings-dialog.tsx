import { useMutation, useMutationState, useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { changeToastChoices, notificationCategories } from "../../../../db/model/notification-kinds";
import type { NotificationSettings } from "../../../../db/model/notifications";
import { valuesOf } from "../../../../db/model/vocabulary";
import { queryClient } from "../../data/cache";
import { messageOf, request } from "../../data/http";
import { notificationSettingsQuery } from "../../data/notifications";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, DialogFooter, useCloseDialog } from "../../ui/dialog";
import { Select } from "../../ui/select";
import { Switch } from "../../ui/settings";
import { ErrorState, Spinner } from "../../ui/states";
import { notify } from "../../ui/toast";

type Patch = Partial<NotificationSettings>;

const toggles = { email: "Email", ...notificationCategories };

const hints: Record<keyof typeof toggles, string> = {
  email: "Also mail me those that I have not read.",
  tasks: "Assignments, posts that are due, and a daily digest of due and overdue work.",
  meetings: "Reminders of calls, meetings and follow-ups, and being added to one.",
  team: "Mentions, and comments on what I follow.",
  system: "News of the workspace itself.",
};

/** Each change is saved as it is made, and shows until the server has answered. */
function Choices({ stored }: { stored: NotificationSettings }): ReactElement {
  const { queryKey } = notificationSettingsQuery;
  const { mutate } = useMutation({
    mutationKey: queryKey,
    scope: { id: "notification settings" },
    networkMode: "always",
    mutationFn: (patch: Patch) => request<NotificationSettings>("PATCH", "/notification-settings", patch),
    onSuccess: async (saved) => {
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData(queryKey, saved);
    },
    onError: (error) => notify.error("Failed to save notification settings", { description: messageOf(error) }),
  });
  const unsaved = useMutationState({
    filters: { mutationKey: queryKey, status: "pending" },
    select: ({ state }) => state.variables,
  });
  const settings: NotificationSettings = Object.assign({}, stored, ...unsaved);
  return (
    <>
      {valuesOf(toggles).map((name) => (
        <Switch
          key={name}
          label={toggles[name]}
          hint={hints[name]}
          isOn={settings[name]}
          onChange={(isOn) => mutate({ [name]: isOn })}
        />
      ))}
      <Select
        label="Pop-ups for colleagues' changes"
        className="border-t pt-3"
        options={changeToastChoices}
        value={settings.change_toasts}
        onChange={(change_toasts) => mutate({ change_toasts })}
      />
    </>
  );
}

export default function SettingsDialog(): ReactElement {
  const { data, error, refetch } = useQuery(notificationSettingsQuery);
  const close = useCloseDialog();
  const placeholder = error ? (
    <ErrorState title="Failed to load notification settings" error={error} onRetry={refetch} />
  ) : (
    <Spinner />
  );
  return (
    <Dialog title="Notification settings">
      <DialogBody>{data ? <Choices stored={data} /> : placeholder}</DialogBody>
      <DialogFooter>
        <p className="grow text-muted text-xs">Changes are saved as you make them.</p>
        <Button onPress={close}>Done</Button>
      </DialogFooter>
    </Dialog>
  );
}
