import { CircleCheck, Inbox } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { PostContent } from "../../../../db/model/posts";
import type { Answer, Review, ReviewPost } from "../../../../db/model/reviews";
import { Button } from "../../ui/button";
import { counted, formatMoment } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { logoUrl, type Refusal, type ReviewApi } from "./review-api";
import { ReviewCard } from "./review-card";
import { useReviewer } from "./use-reviewer";

interface ReviewViewProps {
  review: Review;
  api: ReviewApi;
  previews: (content: PostContent) => ReactNode;
}

function Part({ title, children }: { title: string; children: ReactElement[] }): ReactNode {
  return (
    children.length > 0 && (
      <section aria-label={title} className="mt-4 flex flex-col gap-4">
        <h2 className="-mb-1 font-semibold text-section max-sm:px-4">{title}</h2>
        {children}
      </section>
    )
  );
}

function Finished({ agency, others }: { agency: string; others: number }): ReactElement {
  if (!others)
    return <EmptyState icon={CircleCheck} title="All done. Thank you!" text={`${agency} has your answers.`} />;
  return (
    <EmptyState icon={Inbox} title={`${counted(others, "more post waits", "more posts wait")} for you`}>
      <Button onPress={() => location.reload()}>Show more posts</Button>
    </EmptyState>
  );
}

/** What a client sees behind the link. A post keeps its place and its content until an answer says otherwise. */
export function ReviewView({ review, api, previews }: ReviewViewProps): ReactElement {
  const { agency_name, logo_id, client_name, time_zone, expires_at } = review;
  const reviewer = useReviewer();
  const [updates, setUpdates] = useState<Record<string, ReviewPost>>({});
  const update = (post?: ReviewPost): void => post && setUpdates((all) => ({ ...all, [post.id]: post }));

  const answer = async (
    { id, version }: ReviewPost,
    kind: Answer["kind"],
    text: string,
  ): Promise<boolean | Refusal> => {
    const name = reviewer.sign();
    if (!name) return false;
    const { data, refusal } = await api.answer({ post_id: id, version, kind, name, text });
    update(refusal?.status === 409 ? (await api.read()).data?.posts.find((post) => post.id === id) : data);
    return refusal ?? true;
  };
  const card = (loaded: ReviewPost): ReactElement => {
    const post = updates[loaded.id] ?? loaded;
    return (
      <ReviewCard key={post.id} post={post} timeZone={time_zone} onAnswer={(kind, text) => answer(post, kind, text)}>
        {previews(post.content)}
      </ReviewCard>
    );
  };

  const asked = review.posts.filter(({ state }) => state === "waiting");
  const answered = review.posts.filter(({ state }) => state !== "waiting");
  const others = review.waiting_count - asked.length;
  const open = asked.filter((post) => (updates[post.id] ?? post).state === "waiting").length;
  return (
    <div className="mx-auto flex w-full max-w-4xl flex-col pb-8 sm:px-6">
      <header className="wrap-anywhere flex flex-col gap-1 pt-6 max-sm:px-4 sm:pt-10">
        <p className="mb-4 flex items-center gap-2.5 font-semibold text-section">
          {logo_id && <img src={logoUrl(logo_id)} alt="" className="h-9 max-w-36 rounded bg-white object-contain" />}
          {agency_name}
        </p>
        <h1 className="font-semibold text-title tracking-tight">Posts for {client_name}</h1>
        {review.posts.length > 0 && (
          <p className="text-muted">
            {open + others
              ? `${counted(open + others, "post waits", "posts wait")} for your answer.`
              : "Nothing waits for you."}{" "}
            Times are for {time_zone.replaceAll("_", " ")}.
          </p>
        )}
      </header>
      {review.posts.length ? (
        reviewer.field
      ) : (
        <EmptyState icon={Inbox} title="Nothing waits for you" text={`New posts from ${agency_name} will show here.`} />
      )}
      <Part title="To review">{asked.map(card)}</Part>
      {asked.length > 0 && !open && <Finished agency={agency_name} others={others} />}
      <Part title="Answered earlier">{answered.map(card)}</Part>
      <footer className="mt-8 px-4 text-center text-muted text-xs">
        This private link works until {formatMoment(expires_at, { timeZone: time_zone })}. Whoever has it can answer for{" "}
        {client_name}.
      </footer>
    </div>
  );
}
