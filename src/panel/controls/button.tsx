import type { JSX } from 'preact';
import { Icon, type IconName } from './icon';

interface Props {
  label: string;
  icon?: IconName;
  /** Shows the icon alone, and the label as its tooltip. */
  bare?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

/** A disabled button keeps the focus, so that stepping to the end by keyboard leaves the user in place. */
export function Button({ label, icon, bare, pressed, disabled, onClick }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={bare ? 'bare' : icon || pressed !== undefined ? 'quiet' : 'plain'}
      title={bare ? label : undefined}
      aria-label={bare ? label : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {icon && <Icon name={icon} />}
      {!bare && label}
    </button>
  );
}
