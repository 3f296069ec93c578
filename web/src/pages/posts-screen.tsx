import { CalendarDays, Columns3, List, Radio } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useLocation } from "react-router-dom";
import { addPost } from "../features/posts/add-post";
import { DueButton } from "../features/posts/due-button";
import type { Collection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";
import { searchWith } from "../kit/url-state";
import { Tabs } from "../ui/tabs";
import { PostPeek } from "./post-peek";

const views = [
  { label: "List", icon: List, pathname: "/content-calendar" },
  { label: "Calendar", icon: CalendarDays, pathname: "/content-calendar/calendar" },
  { label: "By channel", icon: Radio, pathname: "/content-calendar/board/channel" },
  { label: "By status", icon: Columns3, pathname: "/content-calendar/board/status" },
];

interface PostsScreenProps {
  title: string;
  of: Collection<"post">;
  controls?: ReactNode;
  children: ReactNode;
}

/** What the four views share. The filters go along from one to the next. */
export function PostsScreen({ title, of, controls, children }: PostsScreenProps): ReactElement {
  const here = useLocation();
  const search = searchWith({ open: undefined }, here.search);
  const tabs = views.map(({ pathname, ...view }) => ({
    ...view,
    to: { pathname, search },
    isCurrent: pathname === here.pathname,
  }));
  const actions = (
    <>
      <DueButton of={of} />
      <CreateButton entity="post" onPress={() => addPost(of)} />
    </>
  );
  return (
    <Page title={title} actions={actions}>
      <ViewBar of={of} leading={<Tabs label="Views" tabs={tabs} />}>
        {controls}
      </ViewBar>
      {children}
      <PostPeek />
    </Page>
  );
}
