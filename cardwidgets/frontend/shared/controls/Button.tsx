import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps {
  onClick: () => void;
  children: ComponentChildren;
  icon?: IconName;
  /** Show the icon alone. It needs plain words. */
  iconOnly?: boolean;
  primary?: boolean;
  /** It does nothing but keeps its focus, which a disabled button would lose. */
  off?: boolean;
  /** Ignore the second click of a double click. For anything that makes a move. */
  once?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** Its spoken name, if the words on it are not enough. It must contain them. */
  label?: string;
  takesFocus?: boolean;
  class?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { icon, iconOnly, off, once, children } = props;
  const name = iconOnly && typeof children === "string" ? children : undefined;
  const onClick = (event: MouseEvent): void => {
    if (!off && !(once && event.detail > 1)) props.onClick();
  };
  return (
    <button
      type="button"
      class={`cw-button${props.primary ? " cw-primary" : ""} ${props.class ?? ""}`}
      aria-disabled={off || undefined}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      aria-label={props.label ?? name}
      title={name}
      data-takes-focus={props.takesFocus || undefined}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {!iconOnly && <span>{children}</span>}
    </button>
  );
}
