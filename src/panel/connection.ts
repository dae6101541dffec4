import { createBirpc } from 'birpc';
import {
  NO_PICTURE,
  type Host,
  type Page,
  type Saved,
  type Scene,
  type View,
  type Viewport,
} from '../protocol';

const SAVE_DELAY_MS = 200;
/** The editor has usually queued the first scene. A second copy, asked for at once, would only hold up its drawing. */
const READY_DELAY_MS = 150;

const editor = acquireVsCodeApi<Saved>();
let saving: ReturnType<typeof setTimeout> | undefined;

let scene: Scene = {
  ...NO_PICTURE,
  heading: null,
  status: { kind: 'working' },
  check: null,
  idea: null,
  saved: null,
};
let viewport = editor.getState()?.viewport ?? { cameras: {}, enlarged: null };
let onScene: (scene: Scene) => void;
/** Changes of view that the editor has yet to confirm. They are shown at once all the same. */
let sent: Partial<View> | undefined;
let waiting: Partial<View> | undefined;

export const host = createBirpc<Host, Page>(
  {
    async show(changes) {
      scene = { ...scene, ...changes };
      saveSoon();
      announce();
      // Components that measure themselves draw in a second pass, which Preact has queued as a microtask.
      await Promise.resolve();
    },
  },
  {
    post: (message) => editor.postMessage(message),
    on: (receive) => addEventListener('message', (event) => receive(event.data)),
    timeout: -1,
  },
);

export function connect(listener: (scene: Scene) => void): void {
  onScene = listener;
  setTimeout(() => void host.ready(), READY_DELAY_MS);
}

/**
 * Moving to a step lets go of the selection. One request is on its way at a time, so that scrubbing
 * never builds a queue.
 */
export function change(view: Partial<View>): void {
  waiting = { ...waiting, ...('step' in view && { focus: null }), closeUp: false, ...view };
  announce();
  if (!sent) void send();
}

async function send(): Promise<void> {
  while (waiting) {
    [sent, waiting] = [waiting, undefined];
    await host.change(sent).catch(reportError);
  }
  sent = undefined;
  announce();
}

/** The zoom, the pan and the enlarged board, as they were before the window was reloaded. */
export function savedViewport(): Viewport {
  return viewport;
}

export function saveViewport(changed: Viewport): void {
  viewport = changed;
  saveSoon();
}

function saveSoon(): void {
  clearTimeout(saving);
  saving = setTimeout(() => {
    // A close-up has been made by now, and would undo the saved camera if it were made again.
    if (scene.saved)
      editor.setState({ session: scene.saved, view: { ...scene.view, closeUp: false }, viewport });
  }, SAVE_DELAY_MS);
}

function announce(): void {
  onScene({ ...scene, view: { ...scene.view, ...sent, ...waiting } });
}
