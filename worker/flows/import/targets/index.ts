import type { ImportTarget } from "../../../../db/model/import/vocabulary";
import { anyTarget, type Target } from "../target";
import { dealTarget, leadTarget } from "./deals";
import { invoiceTarget } from "./invoices";
import { clientTarget, companyTarget, contactTarget } from "./parties";
import { paymentTarget } from "./payments";
import { postTarget } from "./posts";
import { retainerTarget } from "./retainers";
import { taskTarget } from "./tasks";

export const targets: Readonly<Record<ImportTarget, Target>> = {
  leads: anyTarget(leadTarget),
  contacts: anyTarget(contactTarget),
  companies: anyTarget(companyTarget),
  deals: anyTarget(dealTarget),
  clients: anyTarget(clientTarget),
  tasks: anyTarget(taskTarget),
  posts: anyTarget(postTarget),
  invoices: anyTarget(invoiceTarget),
  payments: anyTarget(paymentTarget),
  subscriptions: anyTarget(retainerTarget),
};
