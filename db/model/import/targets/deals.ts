// The forms of leads and deals, which are one kind of record.
import { Deal, DealPatch } from "../../deals";
import { line } from "../../fields";
import type { Form, Identity, Row } from "../fields";
import { day, money, percent } from "../figure-kinds";
import { choice, longText, name, references, text } from "../text-kinds";
import * as common from "./common";
import { addressFields, industry, personFields, personWords, reachFields } from "./details";
import { personName } from "./parties";

const input = DealPatch.shape;

const outcomes = {
  won: "closed won, signed, gewonnen, gagné, gagnée, ganado, ganada, vinto, vinta, ganho, ganha, wygrana, wygrany, vunnen, vundet, vunnet",
  lost: "closed lost, not converted, closed not converted, unqualified, disqualified, deleted, verloren, abgesagt, perdu, perdue, perdido, perdida, perso, persa, przegrana, przegrany, utracona, förlorad, tabt, tapt",
};

const phase = choice(
  "Stage",
  "stage, phase, pipeline stage, stufe, étape, etapa, fase, estágio, etap, steg, stadie, trinn",
  {
    ...outcomes,
    lead: "new, lead in, neu, nouveau, nuevo, nuovo, novo, nieuw, nowy, ny",
    prospect:
      "contact made, contacted, appointment, qualified, qualification, interessent, kontaktiert, qualifiziert, qualifié, calificado, qualificato, qualificado, gekwalificeerd",
    opportunity:
      "qualified to buy, demo, presentation, proposal, quote, decision maker, angebot, proposition, devis, propuesta, proposta, preventivo, offerte, oferta, offert, tilbud",
    deal: "negotiation, negotiations, contract, verhandlung, vertrag, négociation, contrat, negociación, contrato, negoziazione, contratto, negociação, onderhandeling, negocjacje, förhandling, forhandling",
  },
  { isOpen: true },
);

const dealWords =
  "deal name, deal title, opportunity name, lead title, deal, opportunity, geschäft, affaire, opportunité, trato, negocio, oportunidad, affare, trattativa, oportunidade, szansa, affär, aftale, avtale";

const dealFields = {
  name: name("Name", `${dealWords}, ${common.nameWords}, ${common.titleWords} | project, projekt, projet, proyecto`),
  value: money(
    "Value",
    "value, amount, deal value, deal size, estimated value, wert, betrag, auftragswert, valeur, montant, valor, importe, monto, valore, importo, montante, waarde, bedrag, wartość, kwota, värde, belopp, værdi, beløb, verdi, beløp, hodnota, částka, arvo, valoare, érték, ποσό, сумма | budget, potential, potenzial, potentiel, potencial, revenue, price, umsatz, volumen, preis, presupuesto",
  ),
  currency: common.currency,
  phase,
  status: choice(
    "Status",
    common.statusWords,
    {
      ...outcomes,
      open: "offen, ouvert, ouverte, en cours, abierto, abierta, aperto, aperta, aberto, otwarta, öppen, åben, åpen",
    },
    { isOpen: true },
  ),
  probability: percent(
    "Probability",
    "probability, wahrscheinlichkeit, probabilité, probabilidad, probabilità, probabilidade, kans, prawdopodobieństwo, sannolikhet, sandsynlighed, sannsynlighet",
  ),
  expected_close_date: day(
    "Expected close",
    "expected close date, expected close, close date, closing date, abschlussdatum, erwarteter abschluss, voraussichtliches abschlussdatum, date de clôture, date de clôture prévue, date de fermeture, fecha de cierre, fecha prevista de cierre, data di chiusura, data de fechamento, data de fecho, sluitingsdatum, data zamknięcia, avslutsdatum, lukkedato | closing, abschluss, clôture, cierre, chiusura, fechamento, afsluitdatum",
  ),
  opened_date: day(
    "Opened",
    "created, create date, created at, created on, created date, date created, erstellt, erstellt am, erstellungsdatum, date de création, créé le, fecha de creación, data di creazione, data de criação, aanmaakdatum, data utworzenia, skapad, oprettet, opprettet",
  ),
  closed_date: day("Closed", "won time, lost time, closed on, closed at, won date, gewonnen am, verloren am", {
    takesMany: true,
  }),
  lost_reason: text(
    "Lost reason",
    "closed lost reason, loss reason, verlustgrund, raison de la perte, motif de perte, motivo de pérdida, motivo della perdita, motivo da perda, reden van verlies, powód utraty",
    input.lost_reason,
  ),
  source: text(
    "Source",
    "source, lead source, original source, channel, quelle, herkunft, origine, origine du contact, provenance, fuente, origen, fonte, origem, bron, źródło, källa, kilde",
    input.source,
  ),
  next_step: text(
    "Next step",
    "next action, nächster schritt, prochaine étape, siguiente paso, próximo paso, prossimo passo, próximo passo, volgende stap, następny krok, nästa steg, næste skridt, neste steg",
    input.next_step,
  ),
  next_step_date: day(
    "Next step's date",
    "follow-up, follow-up date, next activity date, next contact, wiedervorlage, nächster kontakt, prochain contact, próximo contacto, relance, date de relance, seguimiento, fecha de seguimiento, ricontatto, acompanhamento, opvolging, następny kontakt, uppföljning, opfølgning, oppfølging",
  ),
  company_name: common.companyName(),
  company_id: common.linkId("Company"),
  industry,
  contact_name: references("Contact", personWords),
  contact_id: common.linkId("Contact"),
  ...personFields,
  ...reachFields({}, "person"),
  ...addressFields,
  other_contact_names: references("Other contacts", ""),
  other_contact_ids: references("Other contacts' IDs in Revel", ""),
  package_names: references("Packages", "packages, package"),
  client_name: text("Existing client", "| client name", line(200)),
  client_id: common.linkId("Client"),
  ...common.owner,
  tags: common.tags,
  notes: longText("Notes", `${common.descriptionWords}, ${common.notesWords}, ${common.commentWords}, message`),
  id: common.id,
};
export type DealFields = typeof dealFields;

export interface Person {
  name?: string;
  email?: string;
}

/** The deal's contacts, the main one first. Each may be written as "Name (email)". */
export function peopleOf({ values }: Row<DealFields>, isOwnExport: boolean): Person[] {
  const [main, ...others] = [...(values.contact_name ?? [""]), ...(values.other_contact_names ?? [])].map(
    (entry): Person => {
      const [, name, email] = (!isOwnExport && /^(.*?) ?[(<]?([\w.+'-]+@[\w-]+\.[\w.-]+)[)>]?$/.exec(entry)) || [
        "",
        entry,
      ];
      return { name: name?.slice(0, 200).toWellFormed() || undefined, email: email?.toLowerCase() };
    },
  );
  return [{ name: personName(main?.name, values), email: values.email ?? main?.email }, ...others];
}

function identify(row: Row<DealFields>, isOwnExport: boolean, isLead: boolean): Identity | string {
  const { name, company_name, opened_date } = row.values;
  const [{ email, name: person } = {}] = peopleOf(row, isOwnExport);
  if (!name && !company_name && !person && !email) return "There is no name, contact or company.";
  if (isLead && email && !isOwnExport) return { key: `lead:${email}|${common.keyOf(name)}`, strength: "unique" };
  return { key: `deal:${common.keyOf(name, company_name, email ?? person, opened_date)}`, strength: "weak" };
}

export const dealForm: Form<DealFields> = {
  subjects: ["deal"],
  shape: Deal,
  fields: dealFields,
  namedBy: ["name", "company_name", "contact_name", "first_name", "last_name", "email"],
  identify: (row, { isOwnExport }) => identify(row, isOwnExport, false),
};

/** In a list of leads, a plain "Name" is the person's. */
export const leadForm: Form<DealFields> = {
  ...dealForm,
  fields: {
    ...dealFields,
    name: name("Name of the lead", `${dealWords}, subject, topic, betreff | name`),
    contact_name: references("Contact", `${personWords}, ${common.nameWords}, lead name, lead`),
  },
  identify: (row, { isOwnExport }) => identify(row, isOwnExport, true),
};
