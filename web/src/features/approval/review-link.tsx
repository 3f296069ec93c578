import { useQuery } from "@tanstack/react-query";
import { Link as LinkIcon, Mail } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { reviewLimits } from "../../../../db/model/review-limits";
import type { ReviewLink as LinkState } from "../../../../db/model/reviews";
import { refresh } from "../../data/cache";
import { answerOf } from "../../data/http";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { Section } from "../../kit/record/section";
import { Button } from "../../ui/button";
import { Copyable } from "../../ui/copyable";
import { confirm, openDialog } from "../../ui/dialog";
import { counted, formatMoment } from "../../ui/format";
import { notify } from "../../ui/toast";
import { linkApi } from "./approval-api";

const MailLinkDialog = lazy(() => import("./mail-link-dialog"));

async function renew(id: string): Promise<void> {
  await linkApi["review-link"].$post({ param: { id } });
  refresh("client");
  notify.success(`The link works for ${reviewLimits.linkDays} days`);
}

async function revoke(id: string): Promise<void> {
  const question = {
    title: "Revoke the review link?",
    text: "It stops working at once, also in mails that were sent. The client's answers stay, and you can make a new link.",
    confirmLabel: "Revoke link",
    isDanger: true,
  };
  if (!(await confirm(question))) return;
  await linkApi["review-link"].$delete({ param: { id } });
  refresh("client");
  notify.success("Link revoked");
}

function NoLink({ id, link: { review_expires_at, waiting_count } }: { id: string; link: LinkState }): ReactElement {
  const state = review_expires_at ? "The review link has expired." : "The client has no review link.";
  return (
    <div className="flex flex-col items-start gap-2">
      <p className={waiting_count ? "text-warning" : "text-muted"}>
        {state}{" "}
        {waiting_count
          ? `They need one to see the ${counted(waiting_count, "post that waits", "posts that wait")}.`
          : "Asking for a post's approval makes one."}
      </p>
      <ActionButton icon={LinkIcon} action={() => renew(id)}>
        Create review link
      </ActionButton>
    </div>
  );
}

interface ReviewLinkProps {
  clientId: string;
  label?: string;
  /** More buttons for a link that works. */
  children?: ReactNode;
}

/** A client's one link, to copy or mail. */
export function ReviewLink({ clientId: id, label = "Review link", children }: ReviewLinkProps): ReactElement {
  const query = useQuery({
    queryKey: [["client", "post"], "review link", id],
    queryFn: () => answerOf(linkApi["review-link"].$get({ param: { id } })),
  });
  return (
    <WhenLoaded query={query} what="the review link">
      {(link) => {
        const { review_url, review_expires_at, waiting_count, recipients, is_mail_set_up } = link;
        if (!review_url || !review_expires_at) return <NoLink id={id} link={link} />;
        const until = formatMoment(review_expires_at, { hour: undefined, minute: undefined, timeZoneName: undefined });
        const hint = `${waiting_count ? counted(waiting_count, "post waits", "posts wait") : "No post waits"} there. It works until ${until}, without an account.`;
        return (
          <div className="flex flex-col gap-2">
            <Copyable label={label} hint={hint} value={review_url} />
            <div className="flex flex-wrap gap-1 empty:hidden">
              {is_mail_set_up && (
                <Button icon={Mail} onPress={() => openDialog(<MailLinkDialog id={id} recipients={recipients} />)}>
                  Mail link
                </Button>
              )}
              {children}
            </div>
          </div>
        );
      }}
    </WhenLoaded>
  );
}

export function ClientReviewLink({ client: { id } }: { client: { id: string } }): ReactElement {
  return (
    <Section title="Post approval">
      <div className="px-2">
        <ReviewLink clientId={id}>
          <ActionButton variant="quiet" action={() => renew(id)}>
            Renew link
          </ActionButton>
          <ActionButton variant="quiet" action={() => revoke(id)}>
            Revoke link
          </ActionButton>
        </ReviewLink>
      </div>
    </Section>
  );
}
