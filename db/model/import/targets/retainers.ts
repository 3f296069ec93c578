// The form of retainers that are already running.
import { line } from "../../fields";
import { monthsPerInterval } from "../../retainer-billing";
import { Subscription } from "../../subscriptions";
import type { Form, Values } from "../fields";
import { day, money } from "../figure-kinds";
import { choice, name, text } from "../text-kinds";
import { billedClient } from "./billing";
import * as common from "./common";

const retainerFields = {
  ...billedClient,
  package_name: text(
    "Package",
    "package, plan, tier, product, paket, tarif, forfait, formule, paquete, pacchetto, pacote, pakket, pakiet, pakke | retainer, subscription, service, leistung, prestation, servicio, servizio, dienst",
    line(400),
    { isRequired: true },
  ),
  package_id: common.linkId("Package"),
  service: text(
    "Service",
    "| service, category, leistung, kategorie, catégorie, servicio, servizio, dienst",
    line(200),
  ),
  monthly_price: money(
    "Price per month",
    "price per month, monthly fee, fee per month, monthly amount, monthly rate, monthly retainer, per month, mrr, monatspreis, preis pro monat, monatsbetrag, prix mensuel, precio mensual, prezzo mensile, preço mensal, maandprijs, cena miesięczna, månadspris, månedspris",
  ),
  invoice_amount: money(
    "Amount per invoice",
    "amount per invoice, amount per period, price per period, rechnungsbetrag",
  ),
  price: money(
    "Price",
    "fee, amount, rate, preis, betrag, honorar, prix, montant, precio, importe, prezzo, importo, preço, prijs, bedrag, cena, kwota, pris, belopp",
  ),
  currency: common.currency,
  interval: choice(
    "Billed",
    "billing interval, billing cycle, billing period, billing frequency, frequency, billing, billed, cycle, intervall, abrechnung, turnus, fréquence, périodicité, frecuencia, frequenza, frequência, frequentie, częstotliwość",
    {
      monthly:
        "month, every month, per month, 1 month, monatlich, mensuel, mensuelle, mensual, mensile, mensal, maandelijks, miesięcznie, månadsvis, månedlig",
      quarterly:
        "quarter, every quarter, 3 months, every 3 months, vierteljährlich, quartalsweise, quartal, trimestriel, trimestrielle, trimestral, trimestrale, per kwartaal, kwartalnie, kvartalsvis",
      yearly:
        "year, annual, annually, every year, 12 months, jährlich, annuel, annuelle, anual, annuale, jaarlijks, rocznie, årsvis, årlig",
    },
    { isExact: true },
  ),
  start_date: day(
    "Start",
    "start, started, starts, since, contract start, beginn, startdatum, vertragsbeginn, seit, début, date de début, inicio, fecha de inicio, inizio, data di inizio, data de início, ingangsdatum, data rozpoczęcia, startdato",
    { isRequired: true },
  ),
  end_date: day(
    "Last day",
    "end, ends, last day, contract end, until, ende, enddatum, vertragsende, fin, date de fin, fecha de fin, fine, data di fine, data de fim, einddatum, data zakończenia, slutdatum, slutdato, sluttdato",
  ),
  bill_from: day(
    "Bill from",
    "next invoice, next invoice date, next billing date, next bill date, billing start, first invoice, nächste rechnung, abrechnen ab, abrechnung ab, prochaine facture, próxima factura, prossima fattura, próxima fatura, volgende factuur, następna faktura, nästa faktura, næste faktura, neste faktura",
  ),
  work_from: day("Make work from", "make work from, work start, tasks from, next project, aufgaben ab, arbeit ab"),
  status: choice(
    "Status",
    common.statusWords,
    {
      active: "running, aktiv, actif, activo, attivo, ativo, actief, aktywny",
      paused: "on hold, suspended, pausiert, en pause, pausado, in pausa, gepauzeerd, wstrzymany",
      ended:
        "cancelled, canceled, churned, expired, inactive, beendet, gekündigt, inaktiv, résilié, terminé, cancelado, annullato, beëindigd, opgezegd, zakończony, avslutad",
    },
    { isOpen: true },
  ),
  name: name("Name", `retainer name, subscription name | ${common.nameWords}`),
  notes: common.notes,
};
export type RetainerFields = typeof retainerFields;

/** What a month costs. Undefined leaves the package's price, and text says why the row does not tell. */
export function monthlyPriceOf(values: Values<RetainerFields>, isOwnExport: boolean): number | string | undefined {
  const { monthly_price, invoice_amount, price } = values;
  const months = monthsPerInterval[values.interval ?? "monthly"];
  if (monthly_price != null) return monthly_price;
  if (invoice_amount != null)
    return invoice_amount % months
      ? `The amount per invoice does not divide into ${months} equal months. Give the price per month.`
      : invoice_amount / months;
  if (price != null && months > 1 && !isOwnExport)
    return `It is billed ${values.interval}, so its price could be for one month or for ${months}. Import that column as "Price per month" or as "Amount per invoice".`;
  return price ?? undefined;
}

const priceFields = ["monthly_price", "invoice_amount", "price"] as const;

export const retainerForm: Form<RetainerFields> = {
  subjects: [],
  shape: Subscription,
  fields: retainerFields,
  namedBy: ["client_name"],
  isStrict: true,
  identify: ({ values, problems }, { has }) => {
    const { client_name, service, package_name, start_date, name } = values;
    if (priceFields.some(has) && priceFields.every((field) => values[field] == null))
      problems.push("The price is empty, so the package's holds.");
    return { key: common.keyOf(client_name, service, package_name, start_date, name), strength: "unique" };
  },
};
