// In workerd, since only it has HTMLRewriter. Nothing here is fetched.
import { expect, test } from "vitest";
import { decodePage } from "../../worker/websites/decode-page";
import { findValues } from "../../worker/websites/find-values";
import { scanPage } from "../../worker/websites/scan-page";

const valuesIn = async (html) => findValues(await scanPage(html), new URL("https://www.acme.example/en/"));
const linkedData = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const links = (...addresses) => addresses.map((address) => `<a href="${address}">Link</a>`).join("");

test("JSON-LD counts for more than Open Graph, through a graph and its references", async () => {
  const graph = [
    { "@type": "Person", name: "Ann", address: "Elsewhere" },
    { "@type": "ImageObject", "@id": "#logo", url: "/mark.png" },
    {
      "@type": ["Bakery"],
      name: "Acme &amp; Söhne",
      logo: { "@id": "#logo" },
      contactPoint: [{ telephone: "+49 30 1234567", email: "mailto:Hallo@acme.example" }],
      address: { streetAddress: "Hof 1", postalCode: 10115, addressLocality: "Berlin", addressCountry: { name: "DE" } },
      sameAs: "https://de.linkedin.com/company/acme/",
    },
  ];
  const html = `<meta property="og:site_name" content="Other"><meta property="og:description" content="Bread">
    <script type="application/ld+json">{broken</script>${linkedData({ "@graph": graph })}`;
  expect(await valuesIn(html)).toEqual({
    name: "Acme & Söhne",
    description: "Bread",
    logo: "https://www.acme.example/mark.png",
    email: "hallo@acme.example",
    phone: "+49 30 1234567",
    street: "Hof 1",
    postcode: "10115",
    city: "Berlin",
    country: "DE",
    social_links: ["https://de.linkedin.com/company/acme"],
  });
});

test.for([
  ["<title>Fine tools &ndash; ACME</title>", { name: "ACME" }],
  ["<svg><title>Menu</title></svg><TITLE>\n Home | Caf&eacute; &#x141;&#243;d&#378;</TITLE>", { name: "Café Łódź" }],
  ["<title>a <b>bold</b> &amp;amp; name</title>", { name: "a <b>bold</b> &amp; name" }],
  ['<META NAME="Description" CONTENT="It&#146;s  good">', { description: "It’s good" }],
  [links("mailto:web@studio.example", "MAILTO:a+b%40acme.example?subject=Hi"), { email: "a+b@acme.example" }],
  [links("mailto:", "mailto:%zz", "tel:", "tel:+44%2020%207946%200000"), { phone: "+44 20 7946 0000" }],
  [
    '<base href="/static/"><img class="Logo" src="logo.png?a=1&amp;copy=2">',
    { logo: "https://www.acme.example/static/logo.png?a=1&copy=2" },
  ],
  [
    '<img alt="logo" src="a.svg"><link rel="icon" sizes="32x32" href="b.png"><link rel="apple-touch-icon" href="c.png">',
    { logo: "https://www.acme.example/en/c.png" },
  ],
  ['<img id="logo" src="javascript:alert(1)"><link rel="icon" href="data:image/png;base64,AA">', {}],
  [
    links(
      "https://www.facebook.com/sharer/sharer.php?u=a",
      "https://twitter.com/intent/tweet",
      "https://notinstagram.com/acme",
      "https://www.instagram.com/p/123",
      "http://twitter.com/acme?ref=site",
      "https://x.com/acme",
      "//www.youtube.com/@acme",
    ),
    { social_links: ["https://twitter.com/acme", "https://www.youtube.com/@acme"] },
  ],
  [linkedData({ "@type": "Product", name: "Saw", brand: { "@type": "Organization", name: "Maker" } }), {}],
  [linkedData({ "@type": "Organization", name: "x".repeat(201), email: 5, logo: [null], address: [[]] }), {}],
  [linkedData([null, 1, "text"]), {}],
  ["<title>Acme</title><select><xmp><script>", { name: "Acme" }],
  ["", {}],
])("%s", async ([html, found]) => {
  expect(await valuesIn(html)).toEqual(found);
});

const bytesOf = (text) => Uint8Array.from(text, (character) => character.charCodeAt(0));

test.for([
  ["the header", "\xa3\xf3d\xbc", "text/html; charset=ISO-8859-2", "Łódź"],
  ["a meta element", "<meta charset='shift_jis'>\x82\xb3\x82\xad\x82\xe7", "text/html", "さくら"],
  [
    "an old meta element",
    '<meta http-equiv=Content-Type content="text/html; charset=windows-1251">\xc4\xe0',
    null,
    "Да",
  ],
  ["a byte-order mark over the header", "\xff\xfe\xc9\0", "text/html; charset=utf-8", "É"],
  ["UTF-8 that is not declared", "\xc3\x89", "text/html; charset=nonsense", "É"],
  ["Windows-1252 that is not declared", "\xc9 \x80", null, "É €"],
])("the encoding is known from %s", async ([, bytes, contentType, text]) => {
  const html = decodePage(bytesOf(bytes), contentType);
  expect(html.replace(/<.*>/, "")).toBe(text);
  expect((await valuesIn(`${html}<title>${text}</title>`)).name).toBe(text);
});
