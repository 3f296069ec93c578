// From a header to the fields that it may mean.
import type { Form, Subject } from "./fields";
import { currencyOfHeader } from "./header-units";
import { phraseOf, phrasesOf, wordsOf } from "./words";

const subjectWords: Record<Subject, string> = {
  person:
    "person, people, contact, kontakt, ansprechpartner, personne, persona, contacto, contatto, pessoa, contato, persoon, contactpersoon, osoba, kontaktu, kontaktperson",
  company:
    "company, organization, organisation, org, account, firma, firmen, unternehmen, entreprise, société, empresa, organización, azienda, organizzazione, organização, bedrijf, organisatie, firmy, företag, virksomhed, bedrift",
  deal: "deal, lead, opportunity, geschäft, affaire, opportunité, trato, negocio, oportunidad, affare, trattativa, oportunidade, szansa, szansy, affär, aftale, avtale",
  task: "task, card, issue, item, aufgabe, aufgaben, tâche, tarea, attività, tarefa, taak, zadanie, zadania, uppgift, opgave, oppgave",
  client: "client, customer, kunde, kunden, cliente, klant, klient, klienta, kund",
  invoice: "invoice, rechnung, rechnungs, facture, factura, fattura, fatura, factuur, faktura, faktury",
};
const subjects = new Map(
  Object.entries(subjectWords).flatMap(([subject, words]) =>
    phrasesOf(words).map((word) => [word, subject as Subject]),
  ),
);

/** Words that narrow a header without changing what it holds, as in "Business Phone 2" or "E-mail 1 - Value". */
const usualQualifiers =
  "work, business, primary, main, office, associated, billing, mailing, geschäftlich, bureau, professionnel, trabajo, ufficio, comercial, werk, zakelijk, służbowy, arbete, arbejde, of, the, de, du, la, l, d, del, della, dell, di, do, da, des, der, van, für, your, ihr, ihre, votre, zugeordnetes, zugeordneter, associé, associée, asociado, asociada";
const rareQualifiers =
  "home, other, personal, private, secondary, privat, weitere, domicile, particular, casa, thuis, hem";
const qualifiers = new Set(phrasesOf(`${usualQualifiers}, ${rareQualifiers}`));
/** As in "Umsatz in €". */
const unitLeads = new Set(["in", "en", "em", "w", "i"]);
const rare = new Set(phrasesOf(rareQualifiers));

export interface Candidate {
  field: string;
  /** Lower is likelier. */
  rank: number;
}

const [weakRank, stepRank] = [10_000, 1000];
const dictionaries = new WeakMap<Form, Map<string, Candidate[]>>();

function dictionaryOf(form: Form): Map<string, Candidate[]> {
  const known = dictionaries.get(form);
  if (known) return known;
  const dictionary = new Map<string, Candidate[]>();
  for (const [field, { words }] of Object.entries(form.fields)) {
    const [strong = [], weak = []] = words.split("|").map(phrasesOf);
    const own = weak.includes(phraseOf(field)) ? [] : [phraseOf(field)];
    for (const [index, phrase] of [...strong, ...own, ...weak].entries()) {
      const rank = index + (weak.includes(phrase) ? weakRank : 0);
      dictionary.set(phrase, [...(dictionary.get(phrase) ?? []), { field, rank }]);
    }
  }
  dictionaries.set(form, dictionary);
  return dictionary;
}

/** The words of a header, then without its unit, then also without numbers and qualifiers. */
function wordingsOf(text: string): string[][] {
  const currency = currencyOfHeader(text, "")?.toLowerCase();
  const unitless = wordsOf(text.replace(/\(.*\)|\[.*\]/, "").replace(/(?<=\d)[ _-]*(value|wert|valeur|valor)$/i, ""));
  const bare = unitless
    .filter((word) => !/^\d+$/.test(word) && !qualifiers.has(phraseOf(word)))
    .filter((word, index) => !(index && (unitLeads.has(word) || word === currency)));
  return [wordsOf(text), unitless, bare];
}

const nameWords = phrasesOf("name, nom, nombre, nome, naam, nazwa, namn, navn, intitulé, libellé, bezeichnung");

/** The subject of "Nom de la société" or "Taaknaam". */
function subjectNamedBy(words: string[]): string[] {
  const phrase = phraseOf(words.join(" "));
  const rests = nameWords.flatMap((name) => [
    phrase.startsWith(name) ? phrase.slice(name.length) : "",
    phrase.endsWith(name) ? phrase.slice(0, -name.length) : "",
  ]);
  return rests.flatMap((rest) => [rest, rest.replace(/[sn]$/, "")]).filter((rest) => subjects.has(rest));
}

/** By each wording of the header; failing that, by each without the subject that it names. */
export function candidatesFor(form: Form, header: string): Candidate[] {
  const dictionary = dictionaryOf(form);
  const lookUp = (words: string[], steps: number): Candidate[] =>
    (dictionary.get(phraseOf(words.join(" "))) ?? []).map(({ field, rank }) => ({
      field,
      rank: rank + steps * stepRank,
    }));
  const text = header.slice(0, 200).normalize("NFKC");
  const wordings = wordingsOf(text);
  const steps = wordsOf(text).some((word) => rare.has(word)) ? 3 : 1;
  const ofSubject = (word = "", rest: string[]): Candidate[] => {
    const subject = subjects.get(phraseOf(word));
    // "Deal - Deal created" names it twice.
    const words = rest.length > 1 && rest[0] === word ? rest.slice(1) : rest;
    return lookUp(subject ? words : [], steps + 1).filter(({ field }) => {
      const { of } = form.fields[field] ?? {};
      return of ? of === subject : form.subjects.some((own) => own === subject);
    });
  };
  const ways = [
    ...wordings.map((words, index) => lookUp(words, index && steps)),
    ...wordings.flatMap((words) => [ofSubject(words[0], words.slice(1)), ofSubject(words.at(-1), words.slice(0, -1))]),
    lookUp(subjectNamedBy(wordings.at(-1) ?? []).slice(0, 1), steps + 1),
  ];
  // "Company / Account" says one thing twice.
  const parts = text.includes("/") ? text.split("/").map((part) => lookUp(wordsOf(part), steps + 1)) : [];
  const agreed = parts[0]?.filter(({ field }) => parts.every((part) => part.some((it) => it.field === field)));
  return ways.find((candidates) => candidates.length) ?? agreed ?? [];
}

/** Words that make a header mean something else than the word beside them, as in "Weighted value". */
const otherMeanings = new Set(
  phrasesOf(
    "fax, assistant, manager, owner, last, previous, modified, updated, weighted, gewichtet, gewichteter, pondéré, ponderado, tax, vat, mwst, tva, iva, btw, discount, rabatt, paid, cost, rolled, remaining, count, id, by, per, annual, annuel, anual, custom, score",
  ),
);

/** The fields that some of a longer header's words name, as "Best phone number to reach you" does. */
export function partialCandidatesFor(form: Form, header: string): Candidate[] {
  const words = wordsOf(header).slice(0, 12);
  if (words.some((word) => otherMeanings.has(phraseOf(word)))) return [];
  return words.flatMap((_, start) =>
    words.slice(start).flatMap((_, more) => {
      const found = dictionaryOf(form).get(phraseOf(words.slice(start, start + more + 1).join(" "))) ?? [];
      return found.map(({ field, rank }) => ({ field, rank: rank - more * stepRank }));
    }),
  );
}
