import { FileChartColumn, type LucideIcon, Send, Stamp, UserPlus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Dashboard, Excerpt, Tally } from "../../../../db/model/dashboard";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { Post } from "../../../../db/model/posts";
import { postStatuses } from "../../../../db/model/vocabulary";
import { ChannelMarks } from "../../features/posts/channel-mark";
import { publishTimeText } from "../../features/posts/publish-time";
import { PostThumbnail } from "../../features/posts/thumbnail";
import { ChoiceMark } from "../../kit/fields/marks";
import { countText, Line, listOf, Panel } from "./panel";

function PostLine({ post, children }: { post: Post; children: ReactNode }): ReactElement {
  return (
    <Line
      to={entities.post.href(post.id)}
      leading={<PostThumbnail post={post} className="size-8 rounded-md" />}
      title={post.name}
      detail={[post.client_name, publishTimeText(post)].filter(Boolean).join(" · ")}
    >
      {children}
    </Line>
  );
}

function Status({ post, isShort }: { post: Post; isShort?: boolean }): ReactElement {
  const word = postStatuses[post.status];
  return (
    <span title={word} className="flex shrink-0 items-center gap-1.5 text-muted text-xs">
      <span className={isShort ? "sr-only" : "max-sm:sr-only"}>{word}</span>
      <ChoiceMark value={post.status} />
    </span>
  );
}

export function PostsGoingOut({ of }: { of: Excerpt<Post> }): ReactElement {
  return (
    <Panel
      title="Posts going out"
      icon={Send}
      note="Next 7 days"
      tally={of}
      to={listOf("post", of, "Posts going out")}
      empty="No post is planned for these days."
    >
      {of.items.length > 0 && (
        <ul>
          {of.items.map((post) => (
            <PostLine key={post.id} post={post}>
              <ChannelMarks post={post} />
              <Status post={post} isShort />
            </PostLine>
          ))}
        </ul>
      )}
    </Panel>
  );
}

interface WaitingProps {
  tally: Tally | undefined;
  entity: EntityName;
  icon: LucideIcon;
  words: [one: string, many: string];
}

function Waiting({ tally, entity, icon: Icon, words: [one, many] }: WaitingProps): ReactNode {
  if (!tally?.count) return null;
  return (
    <li>
      <Link to={listOf(entity, tally, many)} className="flex min-h-11 items-center gap-2.5 px-4 hover:bg-subtle">
        <span className="grid size-8 place-items-center rounded-md bg-accent-soft text-accent">
          <Icon />
        </span>
        {countText(tally)} {tally.count === 1 ? one : many}
      </Link>
    </li>
  );
}

export function Approvals({ of }: { of: Dashboard }): ReactElement {
  const { approvals, reports_in_review, pending_members } = of;
  const others = reports_in_review.count + (pending_members?.count ?? 0);
  return (
    <Panel
      title="Approvals waiting"
      icon={Stamp}
      tally={approvals}
      to={listOf("post", approvals, "Approvals waiting")}
      empty="No post is with a client, or back for changes."
    >
      {approvals.count + others > 0 && (
        <ul>
          {approvals.items.map((post) => (
            <PostLine key={post.id} post={post}>
              <Status post={post} />
            </PostLine>
          ))}
          <Waiting
            tally={reports_in_review}
            entity="report"
            icon={FileChartColumn}
            words={["client report is in review", "client reports are in review"]}
          />
          <Waiting
            tally={pending_members}
            entity="member"
            icon={UserPlus}
            words={["account is pending", "accounts are pending"]}
          />
        </ul>
      )}
    </Panel>
  );
}
