import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isPractising, type Scene, type Spot } from '../protocol';
import { Answer } from './answer';
import { Boards } from './board/boards';
import { Idea } from './check/idea';
import { CheckVerdict } from './check/verdict';
import { Comparison } from './comparison';
import { host } from './connection';
import { Header, StatusNotice } from './header';
import { useAnswer } from './hooks';
import { Inspector } from './inspector';
import { Tools } from './tools/tools';

export function App({ scene }: { scene: Scene }): JSX.Element {
  const { heading, status, summary, comparison } = scene;
  const [pointed, setPointed] = useState<Spot | null>(null);
  useLayoutEffect(() => setPointed(null), [JSON.stringify(scene.view.focus), scene.view.step]);
  const preview = useAnswer(
    JSON.stringify([pointed, scene.table?.id, scene.mine?.id, scene.input?.id, isPractising(scene)]),
    pointed && !isPractising(scene) ? () => host.inspect(pointed) : null,
  );
  // The cell under the pointer stands in for the selection, until either of them moves.
  const shown = preview && pointed ? { ...scene, inspection: preview } : scene;

  return (
    <>
      {heading && <Header heading={heading} />}
      {scene.check && !isPractising(scene) && (
        <>
          <CheckVerdict report={scene.check} onAction={(action) => void host.check(action)} />
          {scene.idea && <Idea picture={scene.idea} />}
        </>
      )}
      <StatusNotice status={status} solved={summary !== null} />
      {summary && (
        <>
          {status.kind !== 'stale' && <Answer scene={scene} />}
          {comparison && !isPractising(scene) && <Comparison verdict={comparison} />}
          <Tools scene={scene} />
          <Boards scene={scene} shown={shown} onPoint={setPointed} />
          <Inspector scene={shown} />
        </>
      )}
    </>
  );
}
