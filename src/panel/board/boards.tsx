import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from '../../basics';
import type { Scene, BoardData, Spot } from '../../protocol';
import { change } from '../connection';
import { Button } from '../controls/button';
import { boardsOf, overlayOf } from '../draw/drawing';
import type { Camera, Size } from '../draw/frame';
import { keysOf } from '../draw/legend';
import { usePalette } from '../hooks';
import { arrange } from './arrange';
import { Board } from './board';
import { closeUp, firstCamera, readsAtAGlance, zoomed, type Move, type Shot } from './camera';
import { Caption, heightOfCaption } from './caption';
import { Legend } from './legend';
import { Navigator } from './navigator';

interface Props {
  scene: Scene;
  /** The scene with the cell under the pointer inspected. */
  shown: Scene;
  onPoint(spot: Spot | null): void;
}

/** Left below the boards for the legend and the inspector. */
const RESERVED_HEIGHT = 180;
/** In a panel too low for this, the page scrolls. */
const LEAST_HEIGHT = 220;

/** The boards, placed to suit the panel's size. Boards of one shape share a camera, and so move together. */
export function Boards({ scene, shown, onPoint }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const space = useSpace(element, scene);
  const palette = usePalette();
  const [cameras, setCameras] = useState<Record<string, Camera>>({});

  const [enlarged, setEnlarged] = useState<BoardData['name'] | null>(null);

  const all = boardsOf(scene);
  const alone = all.find(({ name }) => name === enlarged);
  const boards = alone ? [alone] : all;
  const { stacked, rooms } = arrange(boards, boards.map(heightOfCaption), space, boards[0].name === 'mine');
  const shapeOf = ({ rows, cols }: Shot['board']): string => `${rows}×${cols}`;
  const shots = boards.map((board, index) => ({
    board,
    room: rooms[index],
    camera: cameras[shapeOf(board)] ?? firstCamera(board, rooms[index]),
  }));
  const move = (moved: Shot[], how: Move): void =>
    setCameras((old) => ({
      ...old,
      ...Object.fromEntries(
        moved.map((shot) => [
          shapeOf(shot.board),
          how({ ...shot, camera: old[shapeOf(shot.board)] ?? shot.camera }),
        ]),
      ),
    }));

  const glance = shots.every(readsAtAGlance);
  const target = shots.findLast(({ board }) => board.onGrid) ?? shots.at(-1)!;
  function goTo(at: Position): void {
    move([target], (shot) => closeUp(shot, at));
    change({ focus: { board: target.board.name, at } });
  }

  return (
    <div ref={element} class={scene.status.kind === 'stale' ? 'stage stale' : 'stage'}>
      <div class={stacked ? 'boards stacked' : 'boards'}>
        {space.width > 0 &&
          shots.map((shot) => (
            <Board
              key={shot.board.name}
              {...shot}
              scene={scene}
              overlay={overlayOf(shown, shot.board)}
              palette={palette}
              onMove={(how) => move([shot], how)}
              onPoint={onPoint}
            >
              <Caption scene={scene} board={shot.board} levelWith={stacked ? [] : boards}>
                {(alone || (all.length > 1 && !glance)) && (
                  <Button
                    bare
                    icon={alone ? 'restore' : 'enlarge'}
                    label={alone ? t('Show both grids') : t('Show only {0}', shot.board.title)}
                    onClick={() => setEnlarged(alone ? null : shot.board.name)}
                  />
                )}
              </Caption>
            </Board>
          ))}
      </div>
      <div class="footer">
        <Legend keys={keysOf(boards, overlayOf(scene, boards[0]), palette)} />
        {!glance && (
          <Navigator
            board={target.board}
            onGoTo={goTo}
            onZoom={(factor) => move(shots, (shot) => zoomed(shot, factor))}
          />
        )}
      </div>
    </div>
  );
}

/** The room from the element's top to the foot of the panel, less what is reserved. */
function useSpace(element: { current: HTMLElement | null }, scene: Scene): Size {
  const [space, setSpace] = useState({ width: 0, height: 0 });
  function measure(): void {
    const { clientWidth: width, offsetTop } = element.current!;
    const height = Math.max(LEAST_HEIGHT, innerHeight - offsetTop - RESERVED_HEIGHT);
    setSpace((old) => (!width || (old.width === width && old.height === height) ? old : { width, height }));
  }
  useLayoutEffect(measure, [scene]);
  useLayoutEffect(() => {
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, []);
  return space;
}
