// The details of a person or a company, wherever a file gives them.
import { CompanyPatch } from "../../companies";
import { ContactPatch } from "../../contacts";
import { partyInput } from "../../parties";
import type { Field, Subject } from "../fields";
import { email, name, phone, text } from "../text-kinds";
import { phraseOf, phrasesOf } from "../words";

export const personWords =
  "full name, contact name, contact person, person name, contact, contacts, person, display name, vollständiger name, ansprechpartner, kontaktperson, kontakt, nom complet, interlocuteur, nombre completo, nombre y apellidos, persona de contacto, contacto, nome completo, nome e cognome, referente, contatto, contato, volledige naam, contactpersoon, imię i nazwisko, osoba kontaktowa, fullständigt namn, fulde navn, fullt navn, jméno a příjmení, yhteyshenkilö, persoană de contact, kapcsolattartó, ονοματεπώνυμο, фио, nome e sobrenome, nom et prénom, prénom et nom, nominativo";

const honorifics = new Set(
  phrasesOf(
    "mr, mrs, ms, miss, mx, dr, prof, prof dr, sir, herr, frau, m, mme, mlle, sr, sra, sig, dott, dhr, mevr, pan, pani, ing, dipl-ing, mag",
  ),
);

export const personFields = {
  first_name: name(
    "First name",
    "first name, given name, forename, vorname, prénom, nombre de pila, primeiro nome, nome próprio, voornaam, imię, förnamn, fornavn, křestní jméno, etunimi, prenume, keresztnév",
    { of: "person" },
  ),
  middle_name: name(
    "Middle name",
    "middle name, additional name, weitere vornamen, deuxième prénom, segundo nombre, tussenvoegsel, drugie imię, mellannamn, mellemnavn",
    { of: "person" },
  ),
  last_name: name(
    "Last name",
    "last name, family name, surname, nachname, familienname, nom de famille, apellidos, apellido, primer apellido, cognome, sobrenome, apelido, achternaam, nazwisko, efternamn, efternavn, etternavn, příjmení, sukunimi, nume de familie, vezetéknév, επώνυμο, фамилия",
    { of: "person" },
  ),
  second_last_name: name("Second last name", "segundo apellido", { of: "person" }),
  job_title: text(
    "Job title",
    "job title, organization title, position, role, job, funktion, berufsbezeichnung, fonction, poste, cargo, puesto, ruolo, qualifica, posizione, função, functie, stanowisko, befattning, stilling | title, titel, titre",
    ContactPatch.shape.job_title,
    { of: "person", fits: (samples) => !samples.some((sample) => honorifics.has(phraseOf(sample))) },
  ),
};

/** `overflow` names the fields for further values. `of` is whose they are, in a file about something else. */
export function reachFields(
  overflow: { email?: string; phone?: string } = {},
  of?: Subject,
): Record<"email" | "phone" | "website", Field<string>> {
  return {
    email: email(
      "Email",
      "email, email address, emails, mail, e-mail-adresse, mailadresse, courriel, adresse e-mail, adresse mail, adresse de messagerie, correo, correo electrónico, dirección de correo electrónico, posta elettronica, indirizzo e-mail, correio eletrónico, endereço de e-mail, e-mailadres, adres e-mail, e-post, e-postadress, e-postadresse, adresse électronique, mél, sähköposti, почта, электронная почта, additional email addresses",
      { of, overflow: overflow.email },
    ),
    phone: phone(
      "Phone",
      "phone, phone number, telephone, telephone number, tel, telefon, telefonnummer, rufnummer, numéro de téléphone, teléfono, tfno, número de teléfono, telefone, telefoon, telefoonnummer, numer telefonu, nr telefonu, tlf, puhelin, telefonszám, τηλέφωνο, телефон, mobile, mobile phone, mobile number, mobile phone number, phone mobile, cell, cell phone, mobil, handy, mobiltelefon, mobilnummer, portable, téléphone portable, téléphone mobile, móvil, teléfono móvil, cellulare, celular, telemóvel, mobiel, komórka, telefon komórkowy",
      { of, overflow: overflow.phone },
    ),
    website: text(
      "Website",
      "website, web page, web site, website url, web, homepage, domain, domain name, url, webseite, site web, site internet, sitio web, página web, sito web, sito, site, strona www, strona internetowa, www, webbplats, hemsida, hjemmeside, nettside",
      partyInput.website,
      { of: of && "company" },
    ),
  };
}

export const addressFields = {
  street: text(
    "Street",
    "street, street address, address street, address line, address, straße, straße und hausnummer, adresse, anschrift, rue, calle, dirección, via, indirizzo, rua, morada, endereço, straat, adres, ulica, gata, gatuadress, postadress, adress, gade, vej",
    partyInput.street,
  ),
  city: text(
    "City",
    "city, town, address city, ort, stadt, wohnort, ville, ciudad, localidad, municipio, población, città, comune, cidade, localidade, plaats, woonplaats, stad, miasto, miejscowość, by, poststed, postort, město, kaupunki, oraș, város, πόλη, город",
    partyInput.city,
  ),
  postcode: text(
    "Postcode",
    "postal code, zip, zip code, zip/postal code, address postal code, plz, postleitzahl, code postal, cp, código postal, cap, codice postale, cep, kod pocztowy, postnummer, postnr, psč, postinumero, cod poștal, irányítószám",
    partyInput.postcode,
  ),
  region: text(
    "Region",
    "region, state, state/region, state/province, province, county, address region, bundesland, kanton, provincia, regione, região, provincie, województwo, län, fylke",
    partyInput.region,
  ),
  country: text(
    "Country",
    "country, country/region, address country, land, land/region, pays, pays/région, país, paese, nazione, kraj, země, maa, țară, ország, χώρα, страна",
    partyInput.country,
  ),
};

export const industry = text(
  "Industry",
  "industry, sector, branche, secteur, secteur d'activité, industria, settore, setor, branża, bransch, bransje",
  CompanyPatch.shape.industry,
  { of: "company" },
);
