import { ChevronDown, Plus, Ruler, TriangleAlert, X } from "lucide-react";
import { lazy, type ReactElement } from "react";
import { Tab, TabList } from "react-aria-components";
import type { ChannelLimits } from "../../../../db/model/channel-limits";
import { may } from "../../../../db/model/permissions";
import { withChannel, withoutChannel } from "../../../../db/model/post-edits";
import { channelsOf } from "../../../../db/model/post-steps";
import { type Channel, channels, postFormats, valuesOf } from "../../../../db/model/vocabulary";
import { useMe } from "../../data/me";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { Menu, MenuGroup, MenuItem, MenuSeparator } from "../../ui/menu";
import { useStore } from "../../ui/store";
import { ChannelMark } from "./channel-mark";
import { edit, editUndoably } from "./draft-saving";
import type { Draft } from "./draft-state";

const LimitsDialog = lazy(() => import("./limits-dialog"));

interface ChannelBarProps {
  draft: Draft;
  limits: ChannelLimits;
  /** The channels whose limits the post is over. */
  warned: Channel[];
  isLocked: boolean;
  onAdd: (channel: Channel) => void;
}

function ChannelMenu({ draft, limits, onAdd }: ChannelBarProps): ReactElement {
  const used = channelsOf(useStore(draft).content);
  const mayManage = may(useMe(), "channel_limits.manage");
  const add = (channel: Channel): void => {
    edit(draft, (content) => withChannel(content, channel));
    onAdd(channel);
  };
  const remove = (channel: Channel): void =>
    editUndoably(draft, `${channels[channel]} removed`, (content) => withoutChannel(content, channel));
  return (
    <Menu
      placement="bottom start"
      trigger={
        <Button variant="quiet" icon={Plus}>
          Channels
        </Button>
      }
    >
      {valuesOf(channels)
        .filter((channel) => !used.includes(channel))
        .map((channel) => (
          <MenuItem key={channel} leading={<ChannelMark channel={channel} />} onAction={() => add(channel)}>
            {`Add ${channels[channel]}`}
          </MenuItem>
        ))}
      {used.length > 1 &&
        used.map((channel) => (
          <MenuItem key={channel} icon={X} onAction={() => remove(channel)}>
            {`Remove ${channels[channel]}`}
          </MenuItem>
        ))}
      {mayManage && <MenuSeparator />}
      {mayManage && (
        <MenuItem icon={Ruler} onAction={() => openDialog(<LimitsDialog limits={limits} />)}>
          Change channel limits
        </MenuItem>
      )}
    </Menu>
  );
}

/** The tabs of the post's channels, and its format. */
export function ChannelBar(props: ChannelBarProps): ReactElement {
  const { draft, warned, isLocked } = props;
  const { content } = useStore(draft);
  return (
    <div className="flex flex-wrap items-center gap-0.5 border-b px-3 py-1.5">
      <TabList aria-label="Channels" className="flex flex-wrap gap-0.5">
        {channelsOf(content).map((channel) => (
          <Tab
            key={channel}
            id={channel}
            className="flex h-control cursor-pointer items-center gap-1.5 rounded-md px-2 font-medium text-muted hover:text-ink data-selected:bg-hover data-selected:text-ink"
          >
            <ChannelMark channel={channel} />
            {channels[channel]}
            {warned.includes(channel) && (
              <TriangleAlert role="img" aria-label="does not fit" className="size-3.5 text-danger" />
            )}
          </Tab>
        ))}
      </TabList>
      {!isLocked && <ChannelMenu {...props} />}
      <Menu
        trigger={
          <Button variant="quiet" isDisabled={isLocked} className="ml-auto">
            Format: <span className="text-ink">{postFormats[content.format]}</span>
            <ChevronDown />
          </Button>
        }
      >
        <MenuGroup title="Format" selected={content.format}>
          {valuesOf(postFormats).map((format) => (
            <MenuItem key={format} id={format} onAction={() => edit(draft, (now) => ({ ...now, format }))}>
              {postFormats[format]}
            </MenuItem>
          ))}
        </MenuGroup>
      </Menu>
    </div>
  );
}
