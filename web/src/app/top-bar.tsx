import { Building, FolderKanban, ListChecks, LogOut, Moon, PanelLeft, Plus, Sun, WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import { Button as AriaButton } from "react-aria-components";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../db/model/entities";
import { can } from "../../../db/model/permissions";
import { roles, valuesOf } from "../../../db/model/vocabulary";
import { signOut } from "../data/auth";
import { connection } from "../data/live";
import { useMe } from "../data/me";
import { openNewClient } from "../features/clients/client-fields";
import { openNewProject } from "../features/work/project-fields";
import { openNewTask } from "../features/work/task-fields";
import { Button, IconButton } from "../ui/button";
import { capitalized } from "../ui/format";
import { Avatar } from "../ui/marks";
import { Menu, MenuGroup, MenuItem, MenuSeparator } from "../ui/menu";
import { useStore } from "../ui/store";
import { setTheme, themes, useTheme } from "../ui/theme";
import { mayOpen, sections } from "./routes";

const creatable = [
  { entity: "client", icon: Building, open: openNewClient },
  { entity: "project", icon: FolderKanban, open: openNewProject },
  { entity: "task", icon: ListChecks, open: openNewTask },
] as const;

function NewMenu(): ReactElement {
  const me = useMe();
  return (
    <Menu trigger={<Button icon={Plus}>New</Button>}>
      {creatable
        .filter(({ entity }) => can(me, "create", entity))
        .map(({ entity, icon, open }) => (
          <MenuItem
            key={entity}
            icon={icon}
            onAction={() => open()}
          >{`New ${capitalized(entities[entity].label)}`}</MenuItem>
        ))}
    </Menu>
  );
}

function UserMenu(): ReactElement {
  const me = useMe();
  const navigate = useNavigate();
  const { theme } = useTheme();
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
      <MenuGroup title="Theme" selected={theme}>
        {valuesOf(themes).map((choice) => (
          <MenuItem key={choice} id={choice} onAction={() => setTheme(choice)}>
            {themes[choice]}
          </MenuItem>
        ))}
      </MenuGroup>
      <MenuSeparator />
      <MenuItem icon={LogOut} onAction={signOut}>
        Logout
      </MenuItem>
    </Menu>
  );
}

export function TopBar({ onToggleSidebar }: { onToggleSidebar: () => void }): ReactElement {
  const { isDark } = useTheme();
  const isLost = useStore(connection) === "lost";
  return (
    <header className="flex h-12 shrink-0 items-center gap-1.5 border-b px-2.5">
      <IconButton label="Toggle sidebar" icon={PanelLeft} onPress={onToggleSidebar} />
      <p role="status" className="flex min-w-0 grow items-center justify-end gap-1.5 pr-1 text-warning">
        {isLost && (
          <>
            <WifiOff />
            <span className="truncate">Offline. Reconnecting…</span>
          </>
        )}
      </p>
      <NewMenu />
      <IconButton
        label={isDark ? "Switch to light theme" : "Switch to dark theme"}
        icon={isDark ? Sun : Moon}
        onPress={() => setTheme(isDark ? "light" : "dark")}
      />
      <UserMenu />
    </header>
  );
}
