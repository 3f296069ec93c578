import { z } from "zod";
import { choice, id, line, moment, storedId, text } from "./fields";
import { limits } from "./limits";
import { changeToastChoices, notificationCategories, notificationTypes } from "./notification-kinds";

export const Notification = z
  .object({
    id: storedId,
    user_id: storedId,
    title: z.string(),
    message: z.string(),
    type: choice(notificationTypes),
    category: choice(notificationCategories),
    is_read: z.boolean(),
    related_id: storedId.nullable(),
    related_type: z.string().nullable(),
    href: z.string().nullable().describe("The page of the app that it leads to."),
    created_at: moment,
    updated_at: moment,
  })
  .meta({ id: "Notification" });
export type Notification = z.infer<typeof Notification>;

export const NewNotification = z.strictObject({
  id: id.optional(),
  user_id: id.optional().describe("The caller's own, if given."),
  title: line(limits.nameLength).min(1, "Enter a title."),
  message: text(limits.notificationLength).default(""),
  type: choice(notificationTypes).default("info"),
  category: choice(notificationCategories).default("system"),
  related_id: id.nullish(),
  related_type: line(50).nullish(),
});
export type NewNotification = z.infer<typeof NewNotification>;

export const NotificationSettings = z
  .object({
    email: z.boolean(),
    tasks: z.boolean(),
    meetings: z.boolean(),
    team: z.boolean(),
    system: z.boolean(),
    change_toasts: choice(changeToastChoices),
  })
  .meta({ id: "NotificationSettings" });
export type NotificationSettings = z.infer<typeof NotificationSettings>;

export const NotificationSettingsPatch = z.strictObject(NotificationSettings.shape).partial();
