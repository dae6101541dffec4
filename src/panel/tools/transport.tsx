import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { change } from '../connection';
import { Button } from '../controls/button';
import { Slider } from '../controls/slider';

interface Props {
  step: number;
  length: number;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];
/** At normal speed a small table plays at a pace to follow, and no table takes longer than this. */
const LEAST_STEPS_A_SECOND = 2;
const LONGEST_SECONDS = 30;

/** Play, pause, step either way, scrub and speed. */
export function Transport({ step, length }: Props): JSX.Element {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = length - 1;
  const latest = useRef(step);
  latest.current = step;

  useEffect(() => {
    if (!playing) return;
    const stepsASecond = speed * Math.max(LEAST_STEPS_A_SECOND, length / LONGEST_SECONDS);
    const interval = Math.max(1000 / stepsASecond, 1000 / 30);
    const timer = setInterval(() => {
      const next = Math.min(last, latest.current + Math.round((stepsASecond * interval) / 1000));
      change({ step: next });
      if (next === last) setPlaying(false);
    }, interval);
    return () => clearInterval(timer);
  }, [playing, speed, length]);

  function seek(to: number): void {
    setPlaying(false);
    change({ step: to });
  }
  function playOrPause(): void {
    if (!playing && step >= last) change({ step: 0 });
    setPlaying(!playing);
  }

  return (
    <div class="row transport">
      <Button
        bare
        icon="previous"
        label={t('Step back')}
        disabled={step <= 0}
        onClick={() => seek(step - 1)}
      />
      <Button
        bare
        icon={playing ? 'pause' : 'play'}
        label={playing ? t('Pause') : t('Play')}
        onClick={playOrPause}
      />
      <Button
        bare
        icon="next"
        label={t('Step forward')}
        disabled={step >= last}
        onClick={() => seek(step + 1)}
      />
      <Slider label={t('Position')} value={step} last={last} onSlide={seek} />
      <span class="count" style={{ minWidth: `${2 * String(length).length + 2}ch` }}>
        {step + 1} / {length}
      </span>
      <select
        aria-label={t('Speed')}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((factor) => (
          <option value={factor}>{factor}×</option>
        ))}
      </select>
    </div>
  );
}
