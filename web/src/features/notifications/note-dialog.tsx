import { type ReactElement, useState } from "react";
import { notificationCategories, notificationTypes } from "../../../../db/model/notification-kinds";
import { refresh } from "../../data/cache";
import { ApiError, messageOf, request } from "../../data/http";
import type { Values } from "../../data/pending";
import { newId } from "../../data/writes";
import { choice, longText, text } from "../../kit/fields";
import { defineFields } from "../../kit/fields/field";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { notify } from "../../ui/toast";

const fields = defineFields({
  title: text("Title", { isRequired: true }),
  type: choice("Type", notificationTypes),
  category: choice("Category", notificationCategories),
  message: longText("Message"),
});

/** A notification for oneself, which stays unread until it has been seen to. */
export default function NoteDialog(): ReactElement {
  const [id] = useState(newId);
  const form = useFieldForm(fields, { type: "info", category: "system" });
  const create = async (values: Values): Promise<void> => {
    try {
      await request("POST", "/notifications", { ...values, id });
      refresh("notification");
    } catch (error) {
      if (!(error instanceof ApiError && error.problem.fields))
        notify.error("Failed to create notification", { description: messageOf(error) });
      throw error;
    }
  };
  return (
    <FormDialog title="Note to self" submitLabel="Add note" form={form} onSubmit={create}>
      <FormFields fields={fields} />
    </FormDialog>
  );
}
