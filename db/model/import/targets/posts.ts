// The form of posts.
import { momentAt } from "../../clock-times";
import * as input from "../../fields";
import { GivenPublications, Post, PostPatch } from "../../posts";
import { usualTime } from "../../publishing";
import type { Channel } from "../../vocabulary";
import type { Field, Form, Values } from "../fields";
import { clockTime, moment } from "../figure-kinds";
import { choice, entriesOf, name, structured, text } from "../text-kinds";
import { chooser } from "../words";
import * as common from "./common";

const channelOf = chooser<Channel>({
  instagram: "ig, insta",
  tiktok: "tt",
  x: "twitter, x twitter, twitter x",
  linkedin: "li",
  facebook: "fb",
  youtube: "yt",
});

/** One or several, the first being the post's own. */
const channel: Field<Channel[]> = {
  kind: "choice",
  label: "Channels",
  words:
    "channel, channels, platform, platforms, network, networks, social network, social media, kanal, kanäle, plattform, netzwerk, canal, canaux, plateforme, réseau, canales, plataforma, red social, canale, piattaforma, kanaal, kanał",
  isRequired: true,
  read: (cell, context) => {
    const found = entriesOf(cell, { ...context, isOwnExport: false }, [/[;,/|+&\n]| and /]).map(channelOf);
    const value = [...new Set(found.flatMap((it) => it?.value ?? []))];
    const known = "Instagram, TikTok, X, LinkedIn, Facebook or YouTube";
    if (!value.length) return { problem: `is not ${known}` };
    if (found.includes(undefined)) return { value, problem: `names a channel other than ${known}` };
    return { value, isKept: found.some((it) => !it?.isExact) };
  },
};

const { shape } = PostPatch;

const postFields = {
  client_name: name("Client", `${common.clientWords}, brand, marke, marque, marca | account, workspace`, {
    isRequired: true,
  }),
  client_id: common.linkId("Client"),
  channel,
  publish_at: moment(
    "Date",
    "publish date, publish time, publishing date, post date, scheduled, scheduled date, scheduled at, scheduled for, date time, date and time, date, datum, termin, veröffentlichung, date de publication, fecha, data | day",
  ),
  time: clockTime("Time", "time, post time, time of day, uhrzeit, zeit, heure, hora, ora, orario, tijd, godzina, tid"),
  time_zone: text("Time zone", "time zone, timezone, zeitzone, fuseau horaire, zona horaria", input.timeZone),
  name: name("Name", `post name, ${common.nameWords} | ${common.titleWords}`),
  caption: text(
    "Caption",
    `caption, text, post text, copy, post copy, message, beitragstext, bildunterschrift, légende, texte, texto, testo, legenda, tekst | content, post, ${common.descriptionWords}`,
    shape.caption,
  ),
  title: text("YouTube title", "youtube title, video title | title", shape.title),
  format: choice("Format", "format, type, post type, content type, typ, formato, tipo", {
    post: "image, photo, static, text, feed, bild, foto, beitrag",
    carousel: "album, karussell, carrousel, carrusel",
    reel: "reels, short, shorts",
    story: "stories",
    video: "vidéo, vídeo",
  }),
  status: choice("Status", common.statusWords, {
    planned: "idea, slot, to do, geplant, idee",
    draft: "in progress, entwurf, brouillon, borrador, bozza",
    awaiting_approval:
      "with client, in review, review, pending, pending approval, needs approval, in freigabe, à valider",
    changes_requested: "needs changes, rejected",
    approved: "freigegeben, validé, aprobado, approvato",
    published: "posted, live, veröffentlicht, publié, publicado, pubblicato",
  }),
  theme: text("Theme", "theme, topic, pillar, content pillar, category, thema, thème, tema", shape.theme),
  plan_name: name("Plan", "plan, content plan"),
  plan_id: common.linkId("Plan"),
  ...common.owner,
  other_channels: structured("Other channels' captions", "", shape.other_channels),
  publications: structured("Addresses and results", "", GivenPublications),
  notes: common.notes,
  id: common.id,
};
export type PostFields = typeof postFields;

/** A time that names no offset is on the clock of `zone`. A day alone gets the usual hour. */
export function publishMomentOf({ publish_at, time }: Values<PostFields>, zone: string): string | null | undefined {
  if (!publish_at || publish_at.endsWith("Z")) return publish_at;
  const [day = "", own] = publish_at.split("T");
  // A sheet shows a day with a time of its own as midnight.
  return momentAt(day, time ?? own ?? usualTime, zone);
}

const openingLength = 40;

export const postForm: Form<PostFields> = {
  subjects: [],
  shape: Post,
  fields: postFields,
  namedBy: ["client_name"],
  identify: ({ values, kept }) => {
    if (values.time && (!values.publish_at || values.publish_at.endsWith("Z"))) kept.push(`Time: ${values.time}`);
    const label = values.name ?? values.theme ?? values.caption?.slice(0, openingLength);
    const day = values.publish_at?.slice(0, 10);
    return { key: `post:${common.keyOf(values.client_name, values.channel?.[0], day, label)}`, strength: "weak" };
  },
};
