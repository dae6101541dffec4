import checkIcon from '@vscode/codicons/src/icons/check.svg' with { type: 'text' };
import chevronDownIcon from '@vscode/codicons/src/icons/chevron-down.svg' with { type: 'text' };
import previousIcon from '@vscode/codicons/src/icons/chevron-left.svg' with { type: 'text' };
import nextIcon from '@vscode/codicons/src/icons/chevron-right.svg' with { type: 'text' };
import enlargeIcon from '@vscode/codicons/src/icons/screen-full.svg' with { type: 'text' };
import restoreIcon from '@vscode/codicons/src/icons/screen-normal.svg' with { type: 'text' };
import closeIcon from '@vscode/codicons/src/icons/close.svg' with { type: 'text' };
import copyIcon from '@vscode/codicons/src/icons/copy.svg' with { type: 'text' };
import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg' with { type: 'text' };
import restartIcon from '@vscode/codicons/src/icons/debug-restart.svg' with { type: 'text' };
import editIcon from '@vscode/codicons/src/icons/edit.svg' with { type: 'text' };
import wrongIcon from '@vscode/codicons/src/icons/error.svg' with { type: 'text' };
import exportIcon from '@vscode/codicons/src/icons/export.svg' with { type: 'text' };
import sourceIcon from '@vscode/codicons/src/icons/go-to-file.svg' with { type: 'text' };
import infoIcon from '@vscode/codicons/src/icons/info.svg' with { type: 'text' };
import layersIcon from '@vscode/codicons/src/icons/layers.svg' with { type: 'text' };
import causeIcon from '@vscode/codicons/src/icons/lightbulb.svg' with { type: 'text' };
import walkIcon from '@vscode/codicons/src/icons/milestone.svg' with { type: 'text' };
import practiseIcon from '@vscode/codicons/src/icons/mortar-board.svg' with { type: 'text' };
import rightIcon from '@vscode/codicons/src/icons/pass.svg' with { type: 'text' };
import playIcon from '@vscode/codicons/src/icons/play.svg' with { type: 'text' };

import warningIcon from '@vscode/codicons/src/icons/warning.svg' with { type: 'text' };
import zoomInIcon from '@vscode/codicons/src/icons/zoom-in.svg' with { type: 'text' };
import zoomOutIcon from '@vscode/codicons/src/icons/zoom-out.svg' with { type: 'text' };
import type { JSX } from 'preact';

// Drawn inline, the icons need no font, and the page loads nothing.
const ICONS = {
  cause: causeIcon,
  check: checkIcon,
  copy: copyIcon,
  chevronDown: chevronDownIcon,
  close: closeIcon,
  edit: editIcon,
  enlarge: enlargeIcon,
  export: exportIcon,

  info: infoIcon,
  layers: layersIcon,
  next: nextIcon,
  pause: pauseIcon,
  play: playIcon,
  practise: practiseIcon,
  previous: previousIcon,
  restart: restartIcon,
  restore: restoreIcon,
  right: rightIcon,
  source: sourceIcon,
  walk: walkIcon,
  warning: warningIcon,
  wrong: wrongIcon,
  zoomIn: zoomInIcon,
  zoomOut: zoomOutIcon,
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <span class={`icon icon-${name}`} aria-hidden="true" dangerouslySetInnerHTML={{ __html: ICONS[name] }} />
  );
}
