import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { dayAt } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import type { Post } from "../../../../db/model/posts";
import { unpublishedStatuses } from "../../../../db/model/publishing";
import { useMe } from "../../data/me";
import { fetchRecords, useLoaded } from "../../data/records";
import { ShortList } from "../../kit/collection/short-list";
import { Section } from "../../kit/record/section";
import { IconButton } from "../../ui/button";
import { ChannelMarks } from "./channel-mark";
import { openNewPost } from "./post-fields";
import { DueMark, StatusMark } from "./post-marks";
import { publishTimeText } from "./publish-time";
import { PostThumbnail } from "./thumbnail";

const shownPosts = 5;
const status = unpublishedStatuses.join();

/** A client's next posts, from its own today on. */
export function ClientPosts({ client: { id, name, time_zone } }: { client: Client }): ReactElement {
  const { workspace } = useMe();
  const params = { client_id: id, status, publish_date_from: dayAt(new Date(), time_zone ?? workspace.time_zone) };
  const query = useQuery({
    queryKey: ["post", "upcoming", params],
    queryFn: ({ signal }) => fetchRecords<Post>("post", params, shownPosts, signal),
  });
  const upcoming = useLoaded("post", query, query.data?.items);
  return (
    <Section
      title="Upcoming posts"
      action={
        <span className="flex items-center gap-2">
          <Link to={`/content-calendar/calendar?client_id=${id}`} className="link">
            Open calendar
          </Link>
          <IconButton label="New post" icon={Plus} onPress={() => openNewPost({ client_id: id, client_name: name })} />
        </span>
      }
    >
      {upcoming.data?.length === 0 && <p className="px-2 text-muted">None scheduled.</p>}
      <ShortList of={upcoming}>
        {(posts) =>
          posts.map((post) => (
            <li key={post.id}>
              <Link
                to={entities.post.href(post.id)}
                className="flex min-h-8 items-center gap-2 rounded-md px-2 hover:bg-hover pointer-coarse:min-h-11"
              >
                <PostThumbnail post={post} />
                <span className="flex min-w-0 grow justify-between gap-x-2 max-md:flex-col md:items-center">
                  <span className="truncate font-medium">{post.name}</span>
                  <span className="shrink-0 text-muted text-xs">{publishTimeText(post)}</span>
                </span>
                <DueMark record={post} />
                <ChannelMarks post={post} />
                <StatusMark record={post} />
              </Link>
            </li>
          ))
        }
      </ShortList>
    </Section>
  );
}
