import type { ReactElement } from "react";
import { FormInput } from "../../kit/form/controls";

export const minPasswordLength = 6;

export const formClass = "flex flex-col gap-3";

interface InputProps {
  name?: string;
  label?: string;
  autoFocus?: boolean;
}

export function NewPasswordInput({ label = "Password", autoFocus }: InputProps): ReactElement {
  return (
    <FormInput
      name="password"
      label={label}
      type="password"
      autoComplete="new-password"
      autoFocus={autoFocus}
      hint={`At least ${minPasswordLength} characters.`}
    />
  );
}

export function CodeInput({ name = "code", label = "Six-digit code", autoFocus = true }: InputProps): ReactElement {
  return <FormInput name={name} label={label} inputMode="numeric" autoComplete="one-time-code" autoFocus={autoFocus} />;
}

export function PhoneInput(): ReactElement {
  return (
    <FormInput
      name="phone"
      label="Phone number"
      type="tel"
      autoComplete="tel"
      autoFocus
      hint="With its country code, such as +44 20 7946 0000."
    />
  );
}

/** A code as it was typed or pasted, without its spaces. */
export function codeIn(typed: unknown): string {
  return String(typed ?? "").replace(/\s/g, "");
}

export function TextButton({ onClick, children }: { onClick: () => void; children: string }): ReactElement {
  return (
    <button type="button" className="link self-start font-medium pointer-coarse:py-3" onClick={onClick}>
      {children}
    </button>
  );
}
