import { type ReactElement, type ReactNode, useState } from "react";
import type { PrintedPost, ReportPrintout } from "../../../../db/model/report-printout";
import { Button } from "../../ui/button";

export interface PostsProps {
  printout: ReportPrintout;
  /** The address of a post's picture, once it is known. */
  urlOf: (fileId: string) => string | undefined;
}

function Picture({
  post: { picture },
  urlOf,
  className,
}: Pick<PostsProps, "urlOf"> & { post: PrintedPost; className: string }): ReactNode {
  if (!picture) return null;
  const url = urlOf(picture.file_id);
  const frame = `aspect-square shrink-0 bg-hover object-cover ${className}`;
  return url ? <img src={url} alt={picture.alt} loading="lazy" className={frame} /> : <div className={frame} />;
}

function PostText({ post: { date, format, channels, caption, results } }: { post: PrintedPost }): ReactElement {
  return (
    <div className="flex min-w-0 grow flex-col gap-1">
      <p className="text-muted text-xs">
        {date} · {format}
        {channels.map(({ name, url }) => (
          <span key={name}>
            {" · "}
            {url ? (
              <a href={url} target="_blank" rel="noreferrer" className="underline underline-offset-2 hover:text-ink">
                {name}
              </a>
            ) : (
              name
            )}
          </span>
        ))}
      </p>
      <p dir="auto" className="line-clamp-3 empty:hidden">
        {caption}
      </p>
      <p className="flex flex-wrap gap-x-3 text-muted text-xs empty:hidden">
        {results.map(({ label, value }) => (
          <span key={label}>
            <span className="font-semibold text-ink tabular-nums">{value}</span> {label.toLowerCase()}
          </span>
        ))}
      </p>
    </div>
  );
}

const firstRows = 5;

export function Posts({ printout: { leadingPosts, otherPosts, postRemark }, urlOf }: PostsProps): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ul className="grid grid-cols-2 gap-x-3 gap-y-5 empty:hidden @xl:grid-cols-3 @xl:gap-x-4">
        {leadingPosts.map((post, place) => (
          <li key={place} className="flex min-w-0 flex-col gap-2">
            <Picture {...{ post, urlOf }} className="w-full rounded-xl" />
            <PostText post={post} />
          </li>
        ))}
      </ul>
      <ul className="divide-y border-y empty:hidden">
        {otherPosts.slice(0, showsAll ? undefined : firstRows).map((post, place) => (
          <li key={place} className="flex items-start gap-3 py-2.5">
            <Picture {...{ post, urlOf }} className="w-14 rounded-lg" />
            <PostText post={post} />
          </li>
        ))}
      </ul>
      {showsAll && <p className="text-muted empty:hidden">{postRemark}</p>}
      {otherPosts.length > firstRows && (
        <Button className="self-start" aria-expanded={showsAll} onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer posts" : `Show ${otherPosts.length - firstRows} more`}
        </Button>
      )}
    </>
  );
}
