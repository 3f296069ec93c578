// No Zod here: the top bar needs these on the first load.

export const notificationTypes = { info: "Info", success: "Success", warning: "Warning", error: "Error" } as const;
export type NotificationType = keyof typeof notificationTypes;

/** Each has a toggle of its name in a person's settings. */
export const notificationCategories = { tasks: "Tasks", meetings: "Meetings", team: "Team", system: "System" } as const;
export type NotificationCategory = keyof typeof notificationCategories;

/** Which of colleagues' changes show a toast. */
export const changeToastChoices = {
  relevant: "This page and records I follow",
  all: "All changes",
  muted: "None",
} as const;
export type ChangeToasts = keyof typeof changeToastChoices;

export const defaultNotificationSettings = {
  email: true,
  tasks: true,
  meetings: false,
  team: true,
  system: false,
  change_toasts: "relevant",
} as const;
