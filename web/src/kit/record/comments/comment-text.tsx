import { lazy, type ReactElement, Suspense } from "react";
import type { Comment } from "../../../../../db/model/collaboration";
import { withPlainMentions } from "../../../../../db/model/mentions";
import { Boundary } from "../../../ui/boundary";

const Markdown = lazy(() => import("./markdown"));

const mostMarks = 2000;
const mostCells = 10_000;
const deepNesting = /^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){30}/m;

/** The parser's time grows with the square of these, and one such comment would freeze its record for everyone. */
function isTooTangled(text: string): boolean {
  const lines = text.split("\n");
  const columns = Math.max(...lines.map((line) => line.split("|").length - 1));
  const marks = text.match(/[*_~[\]<>]/g)?.length ?? 0;
  return marks > mostMarks || columns * lines.length > mostCells || deepNesting.test(text);
}

/** Shows as plain text until the Markdown can be drawn, or if it cannot. */
export function CommentText({ comment: { text, mentions } }: { comment: Comment }): ReactElement {
  const plain = <p className="whitespace-pre-wrap">{withPlainMentions(text)}</p>;
  return (
    <div className="markdown">
      <Boundary key={text} catches={() => true} fallback={plain}>
        <Suspense fallback={plain}>
          {isTooTangled(text) ? plain : <Markdown text={text} mentions={mentions} />}
        </Suspense>
      </Boundary>
    </div>
  );
}
