import type { JSX } from 'preact';
import { Button } from './button';

interface Props<T> {
  label: string;
  options: [value: T, label: string][];
  chosen: T;
  disabled?: boolean;
  onChoose(value: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Choice<T>({ label, options, chosen, disabled, onChoose }: Props<T>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      {options.map(([value, text]) => (
        <Button label={text} pressed={value === chosen} disabled={disabled} onClick={() => onChoose(value)} />
      ))}
    </div>
  );
}
