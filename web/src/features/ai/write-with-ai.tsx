import { Sparkles } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import type { CaptionTarget } from "./caption-dialog";

const CaptionDialog = lazy(() => import("./caption-dialog"));

export function WriteWithAi(target: CaptionTarget): ReactElement {
  return (
    <Button icon={Sparkles} onPress={() => openDialog(<CaptionDialog {...target} />)}>
      Write with AI
    </Button>
  );
}
