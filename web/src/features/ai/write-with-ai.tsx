import { Sparkles } from "lucide-react";
import { lazy, type ReactNode } from "react";
import type { Post } from "../../../../db/model/posts";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";

const CaptionDialog = lazy(() => import("./caption-dialog"));

export function WriteWithAi({ post }: { post: Post }): ReactNode {
  return (
    post.status !== "published" && (
      <Button variant="quiet" icon={Sparkles} onPress={() => openDialog(<CaptionDialog post={post} />)}>
        Write with AI
      </Button>
    )
  );
}
