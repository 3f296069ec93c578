import type { ReactElement } from "react";
import type { Post } from "../../../../db/model/posts";
import { type Channel, channels } from "../../../../db/model/vocabulary";
import { WhenLoaded } from "../../kit/action";
import { defineFields, longText } from "../../kit/fields";
import { Dialog, useCloseDialog } from "../../ui/dialog";
import { useAiStatus } from "./ai-api";
import { Workbench } from "./workbench";

const fields = defineFields({
  brief: longText("What the post is about", {
    placeholder: "The facts to tell, and what readers should do.",
    hint: "The post's name, theme, notes and caption so far are used too.",
  }),
});

export interface CaptionTarget {
  post: Post;
  channel: Channel;
}

export default function CaptionDialog({ post, channel }: CaptionTarget): ReactElement {
  const close = useCloseDialog();
  const initial = { client_id: post.client_id, post_id: post.id, channel };
  return (
    <Dialog title={`Write a caption for ${channels[channel]}`} width="wide">
      <div className="flex min-h-0 flex-col border-t lg:h-130">
        <WhenLoaded query={useAiStatus()} what="the tool">
          {(status) => <Workbench tool="caption" {...{ status, initial, fields }} onPutOnPost={close} />}
        </WhenLoaded>
      </div>
    </Dialog>
  );
}
