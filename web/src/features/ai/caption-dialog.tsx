import { type ReactElement, useState } from "react";
import type { Post } from "../../../../db/model/posts";
import { channels } from "../../../../db/model/vocabulary";
import { WhenLoaded } from "../../kit/action";
import { choice, defineFields, type Field, longText } from "../../kit/fields";
import { Dialog, useCloseDialog } from "../../ui/dialog";
import { useAiStatus } from "./ai-api";
import { Workbench } from "./workbench";

function fieldsFor(post: Post): Field[] {
  const own = [post, ...post.other_channels].map(({ channel }) => [channel, channels[channel]]);
  return defineFields({
    channel: own.length > 1 ? choice("Channel", Object.fromEntries(own), { isRequired: true }) : undefined,
    brief: longText("What the post is about", {
      placeholder: "The facts to tell, and what readers should do.",
      hint: "The post's name, theme, notes and caption so far are sent too.",
    }),
  });
}

export default function CaptionDialog({ post }: { post: Post }): ReactElement {
  const [fields] = useState(() => fieldsFor(post));
  const close = useCloseDialog();
  const initial = { client_id: post.client_id, post_id: post.id, channel: post.channel };
  return (
    <Dialog title="Write a caption with AI" width="wide">
      <div className="flex min-h-0 flex-col border-t lg:h-130">
        <WhenLoaded query={useAiStatus()} what="the tool">
          {(status) => <Workbench tool="caption" {...{ status, initial, fields }} onPutOnPost={close} />}
        </WhenLoaded>
      </div>
    </Dialog>
  );
}
