import { type ReactElement, type ReactNode, useState } from "react";
import { useNavigate } from "react-router-dom";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { Records } from "../../../../db/model/records";
import { ApiError } from "../../data/http";
import { useMe } from "../../data/me";
import { notifyFailure, successText } from "../../data/messages";
import type { Values } from "../../data/pending";
import { createRecord, newId } from "../../data/writes";
import { Button } from "../../ui/button";
import { confirm, Dialog, DialogBody, DialogFooter, type DialogProps, useCloseDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import { fieldsOf, type RecordKind } from "../fields/field";
import { FormFields } from "./controls";
import { Form, FormProblem, type FormProps, SubmitButton, useFieldForm } from "./form";

interface FormDialogProps extends Pick<DialogProps, "title" | "width">, Omit<FormProps, "className"> {
  submitLabel: string;
}

/** Closes once `onSubmit` has succeeded, and asks before it throws away what was entered. */
export function FormDialog({ title, width, form, submitLabel, onSubmit, children }: FormDialogProps): ReactElement {
  const close = useCloseDialog();
  const { isDirty } = form.state.formState;
  const dismiss = async (): Promise<void> => {
    const question = {
      title: "Discard your changes?",
      text: "What you entered has not been saved.",
      confirmLabel: "Discard changes",
      cancelLabel: "Keep editing",
      isDanger: true,
    };
    if (!isDirty || (await confirm(question))) close();
  };
  return (
    <Dialog title={title} width={width} onDismiss={dismiss}>
      <Form form={form} onSubmit={(values) => onSubmit(values).then(close)} className="flex min-h-0 flex-col">
        <DialogBody>{children}</DialogBody>
        <DialogFooter>
          <FormProblem />
          <Button onPress={close}>Cancel</Button>
          <SubmitButton>{submitLabel}</SubmitButton>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}

/** Creates a record from a form's values, with the toasts that say how it went. */
export function useCreate<Entity extends EntityName>(
  entity: Entity,
  { offersOpen = true } = {},
): (values: Values) => Promise<Records[Entity]> {
  const [id] = useState(newId);
  const navigate = useNavigate();
  return async (values) => {
    try {
      const record = await createRecord(entity, { ...values, id });
      notify.success(successText(entity, "created"), {
        action: offersOpen ? { label: "Open", onClick: () => navigate(entities[entity].href(id)) } : undefined,
      });
      return record;
    } catch (error) {
      // A fault in a field is shown at that field.
      if (!(error instanceof ApiError && error.problem.fields)) notifyFailure(entity, "create", error);
      throw error;
    }
  };
}

export interface CreateDialogProps {
  kind: RecordKind;
  names: readonly string[];
  /** What the record inherits from where it is made. */
  initial: Values;
}

export default function CreateDialog({ kind, names, initial }: CreateDialogProps): ReactNode {
  const me = useMe();
  const fields = fieldsOf(kind, me, names);
  const needsCurrency = fields.some(({ name }) => name === "currency");
  const form = useFieldForm(fields, { ...(needsCurrency && { currency: me.workspace.currency }), ...initial });
  const { label } = entities[kind.entity];
  return (
    <FormDialog title={`New ${label}`} submitLabel={`Create ${label}`} form={form} onSubmit={useCreate(kind.entity)}>
      <FormFields fields={fields} />
    </FormDialog>
  );
}
