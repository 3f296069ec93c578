import { GalleryVerticalEnd } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, useMemo, useState } from "react";
import { TabPanel, Tabs } from "react-aria-components";
import { fitOn } from "../../../../db/model/channel-rules";
import { channelsOf, wordsOn } from "../../../../db/model/post-steps";
import type { Post } from "../../../../db/model/posts";
import type { Channel } from "../../../../db/model/vocabulary";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { useStore } from "../../ui/store";
import { CaptionEditor } from "./caption-editor";
import { ChannelBar } from "./channel-bar";
import { ChannelPreview } from "./channel-preview";
import { DraftNotices, SaveState } from "./draft-notices";
import { save, usePostDraft } from "./draft-saving";
import { MediaEditor } from "./media-editor";
import { useMediaUrl } from "./media-urls";
import { useChannelLimits } from "./use-channel-limits";

const VersionsDialog = lazy(() => import("./versions-dialog"));

interface PostEditorProps {
  post: Post;
  /** Buttons that help with the caption of the channel in front. */
  tools?: (channel: Channel) => ReactNode;
}

/** The writing beside its preview, or above it where there is no room. */
export function PostEditor({ post, tools }: PostEditorProps): ReactElement {
  const draft = usePostDraft(post);
  const { content } = useStore(draft);
  const limits = useChannelLimits();
  const urlOf = useMediaUrl(content.media);
  const [picked, setPicked] = useState<Channel>();
  const fits = useMemo(
    () =>
      channelsOf(content).map((channel) => ({
        channel,
        fit: fitOn(channel, { ...content, ...wordsOn(content, channel) }, limits[channel]),
      })),
    [content, limits],
  );
  const { channel, fit } = fits.find((each) => each.channel === picked) ?? (fits[0] as (typeof fits)[number]);
  const warned = fits.filter((each) => each.fit.warnings.length).map((each) => each.channel);
  const isLocked = post.status === "published";
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: whatever is pressed next must find the post saved.
    <div className="@container" onBlur={() => save(draft)}>
      <Tabs selectedKey={channel} onSelectionChange={(key) => setPicked(key as Channel)}>
        <ChannelBar {...{ draft, limits, warned, isLocked }} onAdd={setPicked} />
        <TabPanel id={channel} className="grid @2xl:grid-cols-2 grid-cols-1 outline-none">
          <div className="flex min-w-0 flex-col gap-3 px-5 py-4">
            <CaptionEditor {...{ draft, channel, fit, isLocked }} limit={limits[channel]} />
            <DraftNotices draft={draft} />
            <MediaEditor draft={draft} isLocked={isLocked} />
            <div className="flex flex-wrap items-center gap-2">
              {!isLocked && tools?.(channel)}
              <span className="grow" />
              <SaveState draft={draft} />
              <Button
                variant="quiet"
                icon={GalleryVerticalEnd}
                onPress={() => openDialog(<VersionsDialog id={post.id} />)}
              >
                {`Version ${post.version}`}
              </Button>
            </div>
          </div>
          <div className="min-w-0 @max-2xl:border-t @2xl:border-l bg-subtle p-5">
            <div className="sticky top-5">
              <ChannelPreview content={content} channel={channel} account={post.client_name} urlOf={urlOf} />
            </div>
          </div>
        </TabPanel>
      </Tabs>
    </div>
  );
}
