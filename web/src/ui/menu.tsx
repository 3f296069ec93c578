import clsx from "clsx";
import { Check, type LucideIcon } from "lucide-react";
import { type ReactElement, type ReactNode, use } from "react";
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  Header,
  type MenuItemProps,
  MenuSection,
  MenuTrigger,
  OverlayTriggerStateContext,
  PopoverContext,
  Separator,
  useSlottedContext,
} from "react-aria-components";
import { Popover, type PopoverProps } from "./popover";

interface MenuProps {
  /** A `Button` or `IconButton`. */
  trigger: ReactNode;
  placement?: PopoverProps["placement"];
  header?: ReactNode;
  children: ReactNode;
}

function MenuPopover(props: Pick<PopoverProps, "placement" | "children">): ReactNode {
  const state = use(OverlayTriggerStateContext);
  const { triggerRef, "aria-labelledby": triggerId } = useSlottedContext(PopoverContext) ?? {};
  if (!state?.isOpen || !triggerRef) return null;
  return (
    <Popover {...props} anchor={triggerRef} onClose={state.close} aria-labelledby={triggerId} className="min-w-44" />
  );
}

export function Menu({ trigger, placement = "bottom end", header, children }: MenuProps): ReactElement {
  return (
    <MenuTrigger>
      {trigger}
      <MenuPopover placement={placement}>
        {header}
        <AriaMenu className="p-1 outline-none">{children}</AriaMenu>
      </MenuPopover>
    </MenuTrigger>
  );
}

interface ItemProps extends Omit<MenuItemProps, "children" | "className"> {
  icon?: LucideIcon;
  /** In place of `icon`. */
  leading?: ReactNode;
  hint?: string;
  isDanger?: boolean;
  children: string;
}

export function MenuItem({ icon: Icon, leading, hint, isDanger, children, ...props }: ItemProps): ReactElement {
  return (
    <AriaMenuItem
      textValue={children}
      {...props}
      className={clsx(
        "flex h-control cursor-pointer items-center gap-2 rounded-md px-2 outline-none data-disabled:opacity-50 data-focused:bg-hover",
        isDanger && "text-danger",
      )}
    >
      {({ isSelected }) => (
        <>
          {Icon ? <Icon className={isDanger ? undefined : "text-muted"} /> : leading}
          <span className="grow truncate">{children}</span>
          {hint && <span className="max-w-32 truncate text-muted text-xs">{hint}</span>}
          {isSelected && <Check className="text-accent" />}
        </>
      )}
    </AriaMenuItem>
  );
}

export function MenuSeparator(): ReactElement {
  return <Separator className="my-1 border-t" />;
}

interface MenuGroupProps {
  title: string;
  /** The id of the item to tick, where the items are choices. */
  selected?: string;
  children: ReactNode;
}

export function MenuGroup({ title, selected, children }: MenuGroupProps): ReactElement {
  return (
    <MenuSection {...(selected !== undefined && { selectionMode: "single", selectedKeys: [selected] })}>
      <Header className="px-2 py-1 text-muted text-xs">{title}</Header>
      {children}
    </MenuSection>
  );
}
