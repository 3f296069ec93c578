import { Keyboard, LogOut, Moon, PanelLeft, Plus, Settings2, Sun, WifiOff } from "lucide-react";
import { lazy, memo, type ReactElement, Suspense } from "react";
import { Button as AriaButton } from "react-aria-components";
import { useNavigate } from "react-router-dom";
import { roles, valuesOf } from "../../../db/model/vocabulary";
import { connection } from "../data/live";
import { useMe } from "../data/me";
import { NotificationBell, NotificationSettingsButton, openNotificationSettings } from "../features/notifications/bell";
import { Boundary, isMissingCode } from "../ui/boundary";
import { Button, IconButton } from "../ui/button";
import { useIsPhone } from "../ui/hooks";
import { Avatar } from "../ui/marks";
import { Menu, MenuGroup, MenuItem, MenuSeparator } from "../ui/menu";
import { useStore } from "../ui/store";
import { setTheme, themes, useTheme } from "../ui/theme";
import { createCommands, logOut, openShortcuts } from "./commands";
import { mayOpen, sections } from "./routes";
import { SearchBox } from "./search-box";

const TimerButton = lazy(() => import("../features/time/timer-button"));

function NewMenu(): ReactElement {
  const trigger = useIsPhone() ? (
    <Button variant="quiet" icon={Plus} aria-label="New" />
  ) : (
    <Button icon={Plus}>New</Button>
  );
  return (
    <Menu trigger={trigger}>
      {createCommands(useMe()).map(({ label, icon, run }) => (
        <MenuItem key={label} icon={icon} onAction={run}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}

function UserMenu(): ReactElement {
  const me = useMe();
  const navigate = useNavigate();
  const { theme } = useTheme();
  const isPhone = useIsPhone();
  const links = ["Profile", "Settings"].flatMap((name) =>
    sections.filter(({ label, pages }) => label === name && mayOpen(me, pages[0])),
  );
  return (
    <Menu
      trigger={
        <AriaButton aria-label="User menu" className="grid size-control shrink-0 place-items-center rounded-full">
          <Avatar name={me.name} isLarge />
        </AriaButton>
      }
      header={
        <div className="max-w-64 border-b px-3 py-2">
          <p className="truncate font-medium">{me.email}</p>
          <p className="text-muted text-xs">{roles[me.role]}</p>
        </div>
      }
    >
      {links.map(({ label, icon, pages }) => (
        <MenuItem key={label} icon={icon} onAction={() => navigate(pages[0].path)}>
          {label}
        </MenuItem>
      ))}
      {isPhone ? (
        <MenuItem icon={Settings2} onAction={openNotificationSettings}>
          Notification settings
        </MenuItem>
      ) : (
        <MenuItem icon={Keyboard} hint="?" onAction={openShortcuts}>
          Keyboard shortcuts
        </MenuItem>
      )}
      <MenuGroup title="Theme" selected={theme}>
        {valuesOf(themes).map((choice) => (
          <MenuItem key={choice} id={choice} onAction={() => setTheme(choice)}>
            {themes[choice]}
          </MenuItem>
        ))}
      </MenuGroup>
      <MenuSeparator />
      <MenuItem icon={LogOut} onAction={logOut}>
        Logout
      </MenuItem>
    </Menu>
  );
}

/** On a phone, the theme and the notification settings are in the user menu alone. */
function Bar({ onToggleSidebar }: { onToggleSidebar: () => void }): ReactElement {
  const { isDark } = useTheme();
  const isLost = useStore(connection) === "lost";
  return (
    <header className="relative flex h-12 shrink-0 items-center border-b px-1 md:gap-1.5 md:px-2.5">
      <IconButton label="Toggle sidebar" icon={PanelLeft} onPress={onToggleSidebar} />
      <SearchBox onToggleSidebar={onToggleSidebar} />
      <p role="status" className="flex items-center justify-end gap-1.5 px-1 text-warning md:grow">
        {isLost && (
          <>
            <WifiOff />
            <span className="whitespace-nowrap max-md:sr-only">Offline. Reconnecting…</span>
          </>
        )}
      </p>
      <Boundary catches={isMissingCode} fallback={null}>
        <Suspense fallback={<span className="w-control shrink-0" />}>
          <TimerButton />
        </Suspense>
      </Boundary>
      <NewMenu />
      <NotificationBell />
      <div className="flex gap-1.5 max-md:hidden">
        <NotificationSettingsButton />
        <IconButton
          label={isDark ? "Switch to light theme" : "Switch to dark theme"}
          icon={isDark ? Sun : Moon}
          onPress={() => setTheme(isDark ? "light" : "dark")}
        />
      </div>
      <UserMenu />
    </header>
  );
}

// The shell renders again with each change of the address.
export const TopBar = memo(Bar);
