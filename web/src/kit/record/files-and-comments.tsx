import type { ReactElement } from "react";
import type { RecordKind } from "../fields/field";
import { Comments } from "./comments/comments";
import { AddFiles } from "./files/add-files";
import { FileList } from "./files/file-list";
import { Following } from "./following";
import { Section } from "./section";
import type { Subject } from "./subject";

export default function FilesAndComments({
  takeDropped,
  ...subject
}: Subject & Pick<RecordKind, "takeDropped">): ReactElement {
  return (
    <>
      <Section title="Files" action={<AddFiles {...subject} takeDropped={takeDropped} />}>
        <FileList {...subject} />
      </Section>
      <Section title="Comments" action={<Following {...subject} />}>
        <Comments {...subject} />
      </Section>
    </>
  );
}
