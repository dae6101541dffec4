import type { JSX } from 'preact';

interface Props {
  name: string;
  type: 'number' | 'text';
  text: string;
  onCommit(field: HTMLInputElement): void;
}

/** `name = [text]`, which reports a valid change on Enter or on leaving it. */
export function Field({ name, type, text, onCommit }: Props): JSX.Element {
  // Set only when it changes, so that a redraw does not wipe what is being typed.
  const follow = (field: HTMLInputElement | null): void => {
    if (field && field.defaultValue !== text) field.value = field.defaultValue = text;
  };
  return (
    <label class="param">
      <code>{name} =</code>
      <input
        type={type}
        required={type === 'number'}
        style={{ '--length': text.length }}
        spellcheck={false}
        aria-label={name}
        ref={follow}
        onChange={({ currentTarget: field }) => field.reportValidity() && onCommit(field)}
      />
    </label>
  );
}
