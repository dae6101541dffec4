import type { JSX } from 'preact';

interface Props {
  label: string;
  value: number;
  last: number;
  disabled?: boolean;
  onSlide(value: number): void;
}

export function Slider({ label, value, last, disabled, onSlide }: Props): JSX.Element {
  return (
    <input
      type="range"
      aria-label={label}
      min={0}
      max={last}
      value={value}
      disabled={disabled}
      style={{ '--share': `${(100 * value) / Math.max(1, last)}%` }}
      onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
    />
  );
}
