import type { JSX } from 'preact';
import { Button } from './button';

interface Props<T> {
  label: string;
  options: [value: T, label: string][];
  chosen: T;
  disabled?: boolean;
  onChoose(value: T): void;
}

const MOST_BUTTONS = 3;

/** A row of buttons, of which one is pressed, or a list where there are too many for that. */
export function Choice<T>({ label, options, chosen, disabled, onChoose }: Props<T>): JSX.Element {
  if (options.length > MOST_BUTTONS)
    return (
      <select
        aria-label={label}
        disabled={disabled}
        onChange={(event) => onChoose(options[event.currentTarget.selectedIndex][0])}
      >
        {options.map(([value, text]) => (
          <option selected={value === chosen}>{text}</option>
        ))}
      </select>
    );
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([value, text]) => (
        <Button label={text} pressed={value === chosen} disabled={disabled} onClick={() => onChoose(value)} />
      ))}
    </div>
  );
}
