import { maxPictureBytes } from "../../db/model/profile";
import type { WebsiteReading } from "../../db/model/website-readings";
import type { Ctx } from "../lib/context";
import { pictureTypeOf } from "../lib/pictures";
import { invalid, notFound, type Problem } from "../lib/problems";
import { isVisitFailure, visit } from "./visit";

function unusable(why: string): Problem {
  return invalid({ logo: `The logo cannot be used. ${why}` });
}

/** The logo that a reading found. Its bytes say what it is, not its site. */
export async function fetchLogo(ctx: Ctx, { found }: WebsiteReading): Promise<Blob> {
  if (!found.logo) throw notFound("logo");
  try {
    const { body } = await visit(ctx.env, found.logo, "image/png,image/jpeg,image/webp,image/gif", maxPictureBytes);
    const type = pictureTypeOf(body);
    if (!type) throw unusable("It is not a PNG, JPEG, GIF or WebP image.");
    return new Blob([body], { type });
  } catch (error) {
    throw isVisitFailure(error) ? unusable(error.message) : error;
  }
}
