import { channelsOf } from "../../db/model/post-steps";
import type { Post } from "../../db/model/posts";
import { channels } from "../../db/model/vocabulary";
import { invalid } from "../lib/problems";
import type { Draft } from "../lib/resource";

/** Addresses and results outlast a publication that is taken back, so that a slip loses none. */
export function checkPublications({ after, values: { publications = [] } }: Draft<Post>): void {
  for (const [index, { channel }] of publications.entries()) {
    const field = `publications.${index}.channel`;
    if (!channelsOf(after).includes(channel))
      throw invalid({ [field]: `"${after.name}" does not go to ${channels[channel]}.` });
    if (publications.findIndex((other) => other.channel === channel) < index)
      throw invalid({ [field]: `Name ${channels[channel]} once.` });
  }
}
