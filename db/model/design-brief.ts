import type { AiResults } from "./ai-results";

/** A model's words stay words: they make no picture, no heading and no mention. */
function plain(text: string): string {
  return text.replace(/[\\`*_[\]<>#|~!@]/g, "\\$&");
}

/** The brief as Markdown, for a task's comment. */
export function designBriefText(brief: AiResults["design"], origin: string): string {
  return [
    `**Design brief** (${plain(origin)})`,
    plain(brief.concept),
    `**Layout**\n${plain(brief.layout)}`,
    `**Palette**\n${brief.palette.map(({ hex, name }) => `- \`${hex}\` ${plain(name)}`).join("\n")}`,
    `**Type**\n${plain(brief.typography)}`,
    `**Shots**\n${brief.shots.map((shot, index) => `${index + 1}. ${plain(shot)}`).join("\n")}`,
  ].join("\n\n");
}
