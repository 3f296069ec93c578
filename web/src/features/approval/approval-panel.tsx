import { Send } from "lucide-react";
import type { ReactElement } from "react";
import { hasContent } from "../../../../db/model/post-steps";
import type { Post } from "../../../../db/model/posts";
import { refresh, storeRecords } from "../../data/cache";
import { answerOf } from "../../data/http";
import { inTurn } from "../../data/pending";
import { ActionButton } from "../../kit/action";
import { Section } from "../../kit/record/section";
import { copyText } from "../../ui/clipboard";
import { notify } from "../../ui/toast";
import { approvalApi } from "./approval-api";
import { Replies } from "./replies";
import { ReviewLink } from "./review-link";

function standingOf(post: Post): string {
  const { status, version, client_name } = post;
  if (status === "awaiting_approval") return `Version ${version} waits for ${client_name}.`;
  if (status === "changes_requested") return `${client_name} sees your edits once you ask again.`;
  if (status === "approved") return `The approval holds for version ${version}. An edit asks again.`;
  if (status === "published") return post.approved_at ? "It went out as approved." : "It went out without an approval.";
  return hasContent(post) ? `${client_name} cannot see this draft.` : "Write a caption or add media first.";
}

async function ask({ id }: Post): Promise<void> {
  const {
    review_url,
    review_expires_at: _until,
    ...post
  } = await inTurn(() => answerOf(approvalApi[":id"]["request-approval"].$post({ param: { id } })));
  storeRecords("post", [post]);
  refresh("client");
  notify.success(`Ready for ${post.client_name}`, {
    description: "Send them their link, so they know.",
    action: { label: "Copy link", onClick: () => copyText(review_url, "Review link copied") },
  });
}

export function ApprovalPanel({ post }: { post: Post }): ReactElement {
  const { status } = post;
  const canAsk = status === "planned" || status === "draft" || status === "changes_requested";
  return (
    <Section title="Client approval">
      <div className="flex flex-col gap-3 px-2">
        <p className="text-muted">{standingOf(post)}</p>
        {canAsk && (
          <ActionButton
            variant="primary"
            icon={Send}
            className="self-start"
            isDisabled={!hasContent(post)}
            action={() => ask(post)}
          >
            {status === "changes_requested" ? "Ask for approval again" : "Ask for approval"}
          </ActionButton>
        )}
        {status === "awaiting_approval" && <ReviewLink clientId={post.client_id} />}
        {post.approval_requested_at && <Replies key={post.id} post={post} />}
      </div>
    </Section>
  );
}
