import { drawCells, drawNumbers } from './cells';
import type { Drawing } from './drawing';
import { sideOf } from './frame';
import { drawHeaders } from './headers';
import { drawArrows, drawBlock, drawReads, drawSelection, drawStack } from './marks';
import { drawStops } from './stops';
import { inset } from './surface';
import { drawPolylines } from './polylines';
import { drawTags } from './tags';

/** Draws a board, the same for the screen and for an exported picture. */
export function drawBoard(drawing: Drawing): void {
  const { surface, frame } = drawing;
  // A polyline's arrowheads may cross the selection's outline, but its stops must not hide a small one.
  const roomy = sideOf(frame) >= 28;
  drawHeaders(drawing);
  surface.clipped(frame.body, () => drawCells(drawing));
  // Lines along the edge may spill over it a little.
  surface.clipped(inset(frame.body, -3), () => {
    drawBlock(drawing);
    drawStack(drawing);
    drawReads(drawing);
    if (roomy) drawSelection(drawing);
    drawPolylines(drawing);
  });
  surface.clipped(frame.body, () => drawNumbers(drawing, drawStops(drawing)));
  surface.clipped(inset(frame.body, -3), () => {
    if (!roomy) drawSelection(drawing);
    drawArrows(drawing);
    drawTags(drawing);
  });
}
