import type { html } from "hono/html";
import type { PdfRenderer } from "takumi-pdf/no-init";
import type { Env } from "./context";
import { fontsFor, visibleText } from "./pdf-fonts";
import { logError } from "./problems";

/** Made with Hono's `html`, which escapes whatever is put into it. */
export type Markup = ReturnType<typeof html>;

interface PdfDocument {
  title: string;
  author: string;
  size: "a4" | "letter";
  /** In px, at 96 to the inch. The bottom margin fits the footer. */
  margin: { top: number; left: number; right: number };
  css: string;
  body: Markup;
  /** On every page. It can hold elements of the classes `pageNumber` and `totalPages`. */
  footer: Markup;
  /** By the `src` that the markup gives them. */
  images: Record<string, ArrayBuffer>;
}

const replacementMark = "\ufffd";

/** Otherwise Noto Sans draws some letters, such as "ẹ", from two glyphs, and a search of the PDF misses them. */
const wholeLetters = '* { font-feature-settings: "ccmp" 0 }';

/** The engine is 4 MB of WebAssembly, which waits for the first PDF. */
async function newRenderer(): Promise<PdfRenderer> {
  const [engine, wasm] = await Promise.all([
    import("takumi-pdf/no-init"),
    import("takumi-pdf/takumi_pdf_wasm_bg.wasm"),
  ]);
  // Its types describe an instance, but workerd gives the compiled module.
  engine.initSync({ module: (wasm as unknown as { default: WebAssembly.Module }).default });
  return new engine.PdfRenderer();
}

/** A character that no font has is printed as a replacement mark, and an image that cannot be read is left out. */
export async function renderPdf(env: Env, document: PdfDocument): Promise<Uint8Array> {
  const { title, author, size, margin, css } = document;
  const [body, footer] = [visibleText(String(await document.body)), visibleText(String(await document.footer))];
  const { fonts, missing } = await fontsFor(env, body + footer);
  const unprintable = new Set(missing);
  const marked = (text: string): string =>
    text.replace(/[^ -~]/gu, (character) => (unprintable.has(character) ? replacementMark : character));
  const images = Object.entries(document.images).map(([src, data]) => ({ src, data }));

  // A renderer keeps its fonts, so a shared one would grow with every script that it has met.
  const render = async (withImages: typeof images): Promise<Uint8Array> => {
    const renderer = await newRenderer();
    try {
      return await renderer.render(marked(body), {
        size,
        margin,
        css: [wholeLetters, css],
        fonts,
        images: withImages,
        footer: marked(footer),
        lang: "en",
        metadata: { title, authors: [author], creator: "Revel" },
        uncoveredText: "placeholder",
      });
    } finally {
      renderer.free();
    }
  };
  try {
    return await render(images);
  } catch (error) {
    if (!images.length) throw error;
    logError("A PDF is made without its images", error);
    return render([]);
  }
}

const letterRegions = ["US", "CA", "MX", "PH", "CL", "CO"];

export function paperOf(locale: string): PdfDocument["size"] {
  return letterRegions.includes(new Intl.Locale(locale).region ?? "") ? "letter" : "a4";
}

/** `name` must be plain ASCII, without quotes. */
export function pdfResponse(pdf: Uint8Array, name: string): Response {
  return new Response(pdf, {
    headers: {
      "Content-Type": "application/pdf",
      "Content-Disposition": `inline; filename="${name}"`,
      "Cache-Control": "no-store",
      "X-Content-Type-Options": "nosniff",
      "X-Robots-Tag": "noindex",
    },
  });
}
