import { Unlink } from "lucide-react";
import { type ReactElement, type ReactNode, useEffect, useMemo, useState } from "react";
import { channelsOf } from "../../../db/model/post-steps";
import type { PostContent } from "../../../db/model/posts";
import type { Review } from "../../../db/model/reviews";
import { channels } from "../../../db/model/vocabulary";
import { type Outcome, type ReviewApi, reviewApi } from "../features/approval/review-api";
import { ReviewView } from "../features/approval/review-view";
import { ChannelMark } from "../features/posts/channel-mark";
import { ChannelPreview } from "../features/posts/channel-preview";
import { EmptyState, ErrorState, Spinner } from "../ui/states";

/** Each channel in full, since one answer covers them all. */
function Previews({ content, account, api }: { content: PostContent; account: string; api: ReviewApi }): ReactNode {
  return channelsOf(content).map((channel) => (
    <div key={channel} className="mx-auto w-full max-w-[420px]">
      <p className="mb-1.5 flex items-center gap-1.5 font-medium">
        <ChannelMark channel={channel} />
        {channels[channel]}
      </p>
      <ChannelPreview content={content} channel={channel} account={account} urlOf={api.mediaUrl} isUnfolded />
    </div>
  ));
}

function Content({ api }: { api: ReviewApi }): ReactElement {
  const [outcome, setOutcome] = useState<Outcome<Review>>();
  useEffect(() => {
    if (!outcome) void api.read().then(setOutcome);
  }, [api, outcome]);
  if (!outcome) return <Spinner />;

  const { data: review, refusal } = outcome;
  if (review)
    return (
      <ReviewView
        review={review}
        api={api}
        previews={(content) => <Previews content={content} account={review.client_name} api={api} />}
      />
    );
  if (refusal.status !== 404)
    return (
      <ErrorState
        isPage
        title="Failed to load the posts"
        error={new Error(refusal.detail)}
        onRetry={() => setOutcome(undefined)}
      />
    );
  // Its first sentence says what is wrong, and the rest what to do.
  const [title = "", ...advice] = refusal.detail.split(". ");
  return <EmptyState isPage icon={Unlink} title={title} text={advice.join(". ")} />;
}

export function ReviewPage({ token }: { token: string }): ReactElement {
  const api = useMemo(() => reviewApi(token), [token]);
  return (
    <main className="flex grow flex-col bg-subtle pointer-fine:[--spacing-control:2.25rem]">
      <Content api={api} />
    </main>
  );
}
