import type { ReactElement } from "react";
import { Comments } from "./comments/comments";
import { AddFiles } from "./files/add-files";
import { FileList } from "./files/file-list";
import { Following } from "./following";
import { Section } from "./section";
import type { Subject } from "./subject";

export default function FilesAndComments(subject: Subject): ReactElement {
  return (
    <>
      <Section title="Files" action={<AddFiles {...subject} />}>
        <FileList {...subject} />
      </Section>
      <Section title="Comments" action={<Following {...subject} />}>
        <Comments {...subject} />
      </Section>
    </>
  );
}
