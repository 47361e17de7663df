import type { ComponentChildren } from "preact";
import { navigate } from "../lib/router";
import { Icon, type IconName } from "./icon";

interface ButtonProps {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  look?: "primary" | "danger" | "quiet";
  pressed?: boolean;
  disabled?: boolean;
  /** Without one, the button submits its form. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button({ icon, label, look, pressed, disabled, onClick, children }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""} ${children ? "" : "square"}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => onClick?.()}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface LinkProps {
  /** Relative to the home page. */
  to: string;
  class?: string;
  color?: string;
  children: ComponentChildren;
}

export function Link({ to, class: className = "button", color, children }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a href={`./${to}`} class={className} style={{ "--accent": color }} onClick={follow}>
      {children}
    </a>
  );
}
