import { t } from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from '../../basics';
import type { Scene, Spot } from '../../protocol';
import { change, savedViewport, saveViewport } from '../connection';
import { Button } from '../controls/button';
import { boardsOf, overlayOf } from '../draw/drawing';
import type { Size } from '../draw/frame';
import { keysOf } from '../draw/legend';
import { usePalette } from '../hooks';
import { arrange, arrangeWithLists } from './arrange';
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
const RESERVED_HEIGHT = 200;
const CAPTION_HEIGHT = 24;
/** In a panel too low for this, the page scrolls. */
const LEAST_HEIGHT = 220;

/** The boards, placed to suit the panel's size. Boards of one shape share a camera, and so move together. */
export function Boards({ scene, shown, onPoint }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const space = useSpace(element, scene);
  const palette = usePalette();
  const [{ cameras, enlarged }, setViewport] = useState(savedViewport);
  useEffect(() => saveViewport({ cameras, enlarged }), [cameras, enlarged]);

  const all = boardsOf(scene);
  if (!all.length) return <div ref={element} />;
  const alone = all.find(({ name }) => name === enlarged);
  const boards = alone ? [alone] : all;
  // A lone list that is wrapped has the shape of a grid, and is placed like one.
  const hasLists =
    boards.length > 2 ||
    (boards.length > 1 && boards[0].name === 'lists' && boards[0].axes.rowsAre !== 'wrapped');
  const evenly = boards.some(({ name }) => name === 'mine');
  const { stacked, hasStrip, rooms } = (hasLists ? arrangeWithLists : arrange)(
    boards,
    boards.map(heightOfCaption),
    space,
    evenly,
  );
  const shots = boards.map((board, index) => ({
    board,
    room: rooms[index],
    camera: cameras[shapeOf(board)] ?? firstCamera(board, rooms[index]),
  }));
  const lists = hasLists ? shots[0] : undefined;
  const grids = shots.filter((shot) => shot !== lists);
  const row = hasStrip ? grids : shots;
  const move = (moved: Shot[], how: Move): void =>
    setViewport((old) => {
      const entries = moved.map((shot) => [
        shapeOf(shot.board),
        how({ ...shot, camera: old.cameras[shapeOf(shot.board)] ?? shot.camera }),
      ]);
      return { ...old, cameras: { ...old.cameras, ...Object.fromEntries(entries) } };
    });

  const glance = grids.every(readsAtAGlance);
  const target = shots.findLast(({ board }) => board.onGrid) ?? shots.at(-1)!;
  function goTo(at: Position): void {
    move([target], (shot) => closeUp(shot, at));
    change({ focus: { board: target.board.name, at } });
  }

  const draw = (shot: (typeof shots)[number]): JSX.Element => (
    <Board
      key={shot.board.name}
      {...shot}
      scene={scene}
      overlay={overlayOf(shown, shot.board)}
      palette={palette}
      onMove={(how) => move([shot], how)}
      onPoint={onPoint}
    >
      <Caption
        scene={scene}
        board={shot.board}
        levelWith={stacked || !row.includes(shot) ? [] : row.map(({ board }) => board)}
      >
        {(alone || (all.length > 1 && !glance && shot !== lists)) && (
          <Button
            bare
            icon={alone ? 'restore' : 'enlarge'}
            label={alone ? t('Show both grids') : t('Show only {0}', shot.board.title)}
            onClick={() => setViewport((old) => ({ ...old, enlarged: alone ? null : shot.board.name }))}
          />
        )}
      </Caption>
    </Board>
  );
  const caption = boards.at(-1)!.caption;
  return (
    <div ref={element} class={scene.status.kind === 'stale' ? 'stage stale' : 'stage'}>
      {space.width > 0 && hasStrip && draw(shots[0])}
      <div class={stacked ? 'boards stacked' : 'boards'}>{space.width > 0 && row.map(draw)}</div>
      {caption && <p class="hint shows">{caption}</p>}
      <div class="footer">
        <Legend keys={keysOf(boards, overlayOf(scene, boards[0]), palette)} />
        {!glance && (
          <Navigator
            board={target.board}
            onGoTo={goTo}
            onZoom={(factor) => move(grids, (shot) => zoomed(shot, factor))}
          />
        )}
      </div>
    </div>
  );
}

function shapeOf({ rows, cols }: Shot['board']): string {
  return `${rows}×${cols}`;
}

/** The room from the element's top to the foot of the panel, less what is reserved. */
function useSpace(element: { current: HTMLElement | null }, scene: Scene): Size {
  const [space, setSpace] = useState({ width: 0, height: 0 });
  function measure(): void {
    const { clientWidth: width, offsetTop } = element.current!;
    const height = Math.max(
      LEAST_HEIGHT,
      innerHeight - offsetTop - RESERVED_HEIGHT - (scene.table?.caption ? CAPTION_HEIGHT : 0),
    );
    setSpace((old) => (!width || (old.width === width && old.height === height) ? old : { width, height }));
  }
  useLayoutEffect(() => {
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, [scene]);
  return space;
}
