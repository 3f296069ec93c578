import { TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { dayAt } from "../../../../db/model/days";
import { channelsOf } from "../../../../db/model/post-steps";
import type { Post, Publication } from "../../../../db/model/posts";
import { parseResult, resultKinds } from "../../../../db/model/publishing";
import { type Channel, channels } from "../../../../db/model/vocabulary";
import { ApiError, faultAt } from "../../data/http";
import type { Values } from "../../data/pending";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted } from "../../ui/format";
import { postKind } from "./post-fields";
import { weDoNotPost } from "./post-marks";
import { publishTimeText } from "./publish-time";

/** A publication as it is typed. */
interface Entry {
  channel: Channel;
  url: string;
  results: Record<string, string>;
}

function entriesOf(post: Post): Entry[] {
  return channelsOf(post).map((channel) => {
    const { url, results } = post.publications.find((known) => known.channel === channel) ?? {};
    const typed = Object.keys(resultKinds).map((kind) => [kind, String(results?.[kind] ?? "")]);
    return { channel, url: url ?? "", results: Object.fromEntries(typed) };
  });
}

/** The controls are named as the API names the fields of a bulk edit, so its messages find their place. */
const pathOf = (post: number, entry: number): string => `items.${post}.publications.${entry}`;

function publicationOf({ channel, url, results }: Entry, path: string): Publication {
  const numbers = Object.entries(results).flatMap(([kind, text]) => {
    if (!text.trim()) return [];
    const value = parseResult(text);
    if (value === null) throw faultAt(`${path}.results.${kind}`, "Enter a whole number.");
    return [[kind, value]];
  });
  return { channel, url: url.trim() || null, results: Object.fromEntries(numbers) };
}

function Unapproved({ posts }: { posts: Post[] }): ReactNode {
  const count = posts.filter(({ status }) => status !== "approved" && status !== "published").length;
  const which = posts.length === 1 ? "This post is" : `${counted(count, "of these posts is", "of these posts are")}`;
  return (
    count > 0 && (
      <p className="flex items-center gap-1.5 text-warning">
        <TriangleAlert />
        {which} not approved.
      </p>
    )
  );
}

/** Reports go by the publish time, so they would tell the client of a day that is yet to come. */
function Early({ posts }: { posts: Post[] }): ReactNode {
  const early = posts.filter(
    ({ status, publish_at, time_zone }) =>
      status !== "published" && publish_at && dayAt(new Date(publish_at), time_zone) > dayAt(new Date(), time_zone),
  );
  const [first] = early;
  if (!first) return null;
  return (
    <p className="flex gap-1.5 text-warning">
      <TriangleAlert className="mt-0.5" />
      {posts.length === 1
        ? `It is planned for ${publishTimeText(first)}, and reports show that day. If it went out sooner, change its publish time.`
        : `${counted(early.length, "of these posts is", "of these posts are")} planned for a later day, and reports show that day.`}
    </p>
  );
}

export default function PublishDialog({ posts }: { posts: Post[] }): ReactElement {
  const form = useFieldForm([], { items: posts.map((post) => ({ publications: entriesOf(post) })) });
  const isLater = posts.every(({ status }) => status === "published");
  const isOne = posts.length === 1;

  const save = async ({ items }: Values): Promise<void> => {
    const edits = posts.map((record, index) => {
      const entries = (items as { publications: Entry[] }[])[index]?.publications ?? [];
      const publications = entries.map((entry, place) => publicationOf(entry, pathOf(index, place)));
      const isBlank = publications.every(({ url, results }) => !url && !Object.keys(results).length);
      return {
        record,
        values: changedValues(record, { status: "published", publications: isBlank ? [] : publications }),
      };
    });
    try {
      await saveEdits(postKind, edits);
    } catch (error) {
      if (!isOne || !(error instanceof ApiError) || error.status !== 422) throw error;
      const named = Object.entries(error.problem.fields ?? {}).map(([path, message]) => [`items.0.${path}`, message]);
      throw new ApiError(422, { ...error.problem, fields: Object.fromEntries(named) });
    }
  };

  const action = isOne ? "Mark as published" : `Mark ${counted(posts.length, "post")} as published`;
  return (
    <FormDialog
      title={isLater ? "Addresses and results" : action}
      submitLabel={isLater ? "Save results" : action}
      width={isLater || !isOne ? "medium" : "narrow"}
      form={form}
      onSubmit={save}
    >
      <p className="text-muted">
        {isLater
          ? "Copy the numbers from each network. Leave out those that you do not track."
          : `${weDoNotPost} This records that you did. Addresses can also be added later.`}
      </p>
      <Unapproved posts={posts} />
      <Early posts={posts} />
      {posts.map((post, index) => (
        <fieldset key={post.id} className="flex min-w-0 flex-col gap-3">
          <legend className={isOne ? "sr-only" : "mb-1.5 max-w-full truncate font-semibold"}>
            {post.name} <span className="font-normal text-muted">· {post.client_name}</span>
          </legend>
          {channelsOf(post).map((channel, place) => (
            <div key={channel} className="flex flex-col gap-2">
              <FormInput
                name={`${pathOf(index, place)}.url`}
                label={`Address on ${channels[channel]}`}
                inputMode="url"
                placeholder="https://"
                autoFocus={!index && !place}
              />
              {isLater && (
                <fieldset
                  aria-label={`Results on ${channels[channel]}`}
                  className="grid grid-cols-3 gap-2 md:grid-cols-7"
                >
                  {Object.entries(resultKinds).map(([kind, label]) => (
                    <FormInput
                      key={kind}
                      name={`${pathOf(index, place)}.results.${kind}`}
                      label={label}
                      inputMode="numeric"
                    />
                  ))}
                </fieldset>
              )}
            </div>
          ))}
        </fieldset>
      ))}
    </FormDialog>
  );
}
