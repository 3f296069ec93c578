// Fields that several targets have. Their headers are in English, German, French, Spanish, Italian, Portuguese,
// Dutch, Polish, Swedish, Danish and Norwegian, in about that order. The commonest are also in Czech, Finnish,
// Romanian, Hungarian, Greek and Russian.
import * as input from "../../fields";
import { limits } from "../../limits";
import { searchTextOf } from "../../search-text";
import type { Field, FieldOptions } from "../fields";
import { currency as currencyKind } from "../figure-kinds";
import { foreignId, list, longText, name, references, text } from "../text-kinds";

export const nameWords =
  "name, nom, nombre, nome, naam, nazwa, namn, navn, bezeichnung, intitulé, libellé, název, jméno, nimi, nume, denumire, név, όνομα, название, имя";
export const titleWords =
  "title, titel, titre, título, titolo, tytuł, tittel, subject, betreff, objet, asunto, oggetto, assunto, onderwerp, temat, ämne, emne";
export const statusWords =
  "status, state, zustand, statut, état, état d'avancement, estado, stato, situação, stan, tilstand, stav, tila, stare, állapot, κατάσταση, статус";
export const descriptionWords =
  "description, beschreibung, descripción, descrizione, descrição, beschrijving, omschrijving, opis, beskrivning, beskrivelse, popis, kuvaus, descriere, leírás, περιγραφή, описание";
export const notesWords =
  "notes, note, notiz, notizen, bemerkung, bemerkungen, anmerkungen, remarks, remarques, notas, nota, observaciones, observações, notities, opmerkingen, notatki, notatka, uwagi, anteckningar, noter, notater, poznámka, poznámky, muistiinpanot, observații, megjegyzés, σημειώσεις, примечание, заметки";
export const commentWords =
  "comments, comment, kommentar, kommentare, commentaire, commentaires, comentarios, commenti, komentarz, komentarze, kommentarer";
export const clientWords =
  "client name, client, customer name, customer, kunde, kundenname, cliente, klant, klantnaam, klient, kund, kundnamn, kundenavn, zákazník, asiakas, ügyfél, πελάτης, клиент";
export const companyWords =
  "company name, company, organization name, organisation name, organization, organisation, account name, business name, firma, firmenname, unternehmen, entreprise, société, raison sociale, empresa, compañía, organización, razón social, azienda, società, ragione sociale, organizzazione, organização, bedrijf, bedrijfsnaam, organisatie, nazwa firmy, företag, företagsnamn, virksomhed, firmanavn, bedrift, selskap, společnost, yritys, companie, cég, cégnév, εταιρεία, компания";

/** Case, accents and punctuation aside. */
export function keyOf(...texts: (string | null | undefined)[]): string {
  return texts.map((text) => searchTextOf(text ?? "") || (text ?? "")).join("|");
}

/** The id of a linked record in Revel's own export. */
export function linkId(label: string): Field<string> {
  const fits = (samples: string[]): boolean => samples.every((sample) => input.id.safeParse(sample).success);
  return text(`${label} ID in Revel`, "", input.id, { fits });
}

export const id = foreignId("ID", "id, record id, datensatz id, identifiant, identificador | issue key");

export const owner = {
  owner_name: references(
    "Owner",
    "owner, assignee, assignees, assigned to, members, responsible, account manager, sales rep, besitzer, verantwortlich, verantwortlicher, zuständig, zugewiesen an, bearbeiter, betreuer, zuständiger mitarbeiter, commercial, comercial, vendedor, propriétaire, responsable, assigné à, assignée à, attribué à, propietario, asignado a, proprietario, responsabile, assegnatario, responsável, eigenaar, verantwoordelijke, toegewezen aan, właściciel, opiekun, odpowiedzialny, przypisane do, ägare, ansvarig, ejer, eier, ansvarlig",
  ),
  owner_email: references("Owner's email", "owner email, assignee email"),
  owner_id: linkId("Owner"),
};

export const tags = list(
  "Tags",
  "tags, tag, labels, label, categories, group membership, schlagwörter, stichwörter, kategorien, étiquettes, catégories, etiquetas, categorías, etichette, categorie, marcadores, categorieën, tagi, etykiety, kategorie, taggar, etiketter, kategorier",
  input.labels(limits.tags),
);

export const notes = longText(
  "Notes",
  `${notesWords}, ${commentWords}, message, nachricht, mensaje, messaggio, mensagem, bericht, wiadomość | ${descriptionWords}`,
);

export const currency = currencyKind(
  "Currency",
  "currency, currency of value, currency code, währung, devise, moneda, divisa, valuta, moeda, waluta",
);

export function companyName(label = "Company", options?: FieldOptions): Field<string> {
  return name(label, `${companyWords} | account, ${clientWords}`, { takesMany: true, ...options });
}
