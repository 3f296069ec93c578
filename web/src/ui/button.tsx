import clsx from "clsx";
import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode, Ref } from "react";
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
  Tooltip as AriaTooltip,
  TooltipTrigger,
} from "react-aria-components";

const variants = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  secondary: "border border-edge bg-surface hover:bg-hover",
  quiet: "text-muted hover:bg-hover hover:text-ink aria-expanded:bg-hover",
  danger: "bg-danger text-surface hover:opacity-90",
};

type Variant = keyof typeof variants;

export function buttonClass(variant: Variant = "secondary"): string {
  return clsx(
    "inline-flex h-control shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap transition-colors focus-visible:outline-offset-1 disabled:opacity-50",
    variants[variant],
  );
}

export interface ButtonProps extends Omit<AriaButtonProps, "className" | "children"> {
  variant?: Variant;
  icon?: LucideIcon;
  className?: string;
  children?: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

export function Button({ variant, icon: Icon, className, children, ...props }: ButtonProps): ReactElement {
  return (
    <AriaButton {...props} className={clsx(buttonClass(variant), children ? "px-2.5" : "w-control", className)}>
      {props.isPending ? <LoaderCircle className="animate-spin" /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

interface TooltipProps {
  text: string;
  placement?: "bottom" | "right";
  children: ReactNode;
}

export function Tooltip({ text, placement = "bottom", children }: TooltipProps): ReactElement {
  // For as long as one is still closing, the next opens at once.
  return (
    <TooltipTrigger delay={700} closeDelay={300}>
      {children}
      <AriaTooltip
        placement={placement}
        offset={6}
        className="animate-appear rounded-md bg-ink px-2 py-1 text-surface text-xs"
      >
        {text}
      </AriaTooltip>
    </TooltipTrigger>
  );
}

export function IconButton({
  label,
  ...props
}: Omit<ButtonProps, "children"> & { label: string; icon: LucideIcon }): ReactElement {
  return (
    <Tooltip text={label}>
      <Button variant="quiet" aria-label={label} {...props} />
    </Tooltip>
  );
}
