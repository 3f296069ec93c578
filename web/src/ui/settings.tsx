// The parts of a page of settings.
import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { type ComponentProps, type ReactElement, type ReactNode, useId } from "react";

export function SettingGroup({
  title,
  text,
  children,
}: {
  title: string;
  text?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section aria-label={title} className="border-b px-4 py-5 last:border-b-0">
      <div className="grid max-w-4xl gap-x-10 gap-y-3 lg:grid-cols-[15rem_minmax(0,1fr)]">
        <header>
          <h2 className="font-semibold text-section">{title}</h2>
          {text && <p className="mt-1 text-muted">{text}</p>}
        </header>
        <div className="flex min-w-0 flex-col gap-3">{children}</div>
      </div>
    </section>
  );
}

export function ItemList({ children }: { children: ReactNode }): ReactElement {
  return <ul className="divide-y rounded-lg border empty:hidden">{children}</ul>;
}

interface ItemProps {
  icon?: LucideIcon;
  title: ReactNode;
  text?: ReactNode;
  /** Its actions. */
  children?: ReactNode;
}

export function Item({ icon: Icon, title, text, children }: ItemProps): ReactElement {
  return (
    <li className={clsx("flex flex-wrap items-center gap-x-3 gap-y-1.5 pr-2 pl-3", text ? "py-2" : "min-h-9 py-1")}>
      {Icon && <Icon className="text-muted" />}
      <div className="min-w-0 grow basis-36 wrap-anywhere">
        <p className="flex flex-wrap items-center gap-x-2 font-medium">{title}</p>
        {text && <p className="text-muted text-xs">{text}</p>}
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">{children}</div>
    </li>
  );
}

/** A switch without its words. */
export function Toggle({
  isOn,
  onFlip,
  ...props
}: ComponentProps<"button"> & { isOn: boolean; onFlip: (isOn: boolean) => void }): ReactElement {
  return (
    <button
      {...props}
      type="button"
      role="switch"
      aria-checked={isOn}
      onClick={() => onFlip(!isOn)}
      className={clsx(
        "h-[18px] w-8 shrink-0 rounded-full p-0.5 outline-offset-2 transition-colors disabled:opacity-50",
        isOn ? "bg-accent" : "bg-muted",
      )}
    >
      <span
        className={clsx("block size-3.5 rounded-full bg-surface transition-transform", isOn && "translate-x-3.5")}
      />
    </button>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

/** For a setting that is saved as soon as it is flipped. */
export function Switch({ label, hint, isOn, onChange }: SwitchProps): ReactElement {
  const id = useId();
  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-2.5">
      <Toggle id={id} aria-describedby={`${id}-hint`} isOn={isOn} onFlip={onChange} />
      <label htmlFor={id} className="font-medium pointer-coarse:py-3">
        {label}
      </label>
      <p id={`${id}-hint`} className="col-start-2 text-muted text-xs">
        {hint}
      </p>
    </div>
  );
}
