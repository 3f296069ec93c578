import type { ReactElement } from "react";
import type { Contact } from "../../../db/model/contacts";
import { RelatedActivities } from "../features/activities/related-activities";
import { PartyList } from "../features/sales/party-list";
import { PartyPage } from "../features/sales/party-views";
import { RelatedToContact } from "../features/sales/related";

function related(contact: Contact): ReactElement {
  return (
    <>
      <RelatedToContact contact={contact} />
      <RelatedActivities entity="contact" record={contact} />
    </>
  );
}

export function ContactsPage(): ReactElement {
  return <PartyList entity="contact">{related}</PartyList>;
}

export function ContactPage(): ReactElement {
  return <PartyPage entity="contact">{related}</PartyPage>;
}
