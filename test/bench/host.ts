// The sections of the benchmark that run inside the extension host.

import * as vscode from 'vscode';
import { catalogue } from './catalogue';
import { check } from './check';
import { compare } from './compare';
import { hover, load, open } from './editor';
import { growth } from './growth';
import { seeded } from './inputs.mjs';
import { pause, reports } from './measure.mjs';
import { measureRunner } from './run';
import { core, grids, sequences } from './textbook';
import { tiny } from './tiny';
import { trace } from './trace';

const reported = (section) => async (context) => reports(await section(context));

/** Each resolves with the lines of its table. */
const SECTIONS = {
  core,
  grids,
  sequences,
  catalogue,
  tiny,
  hover: reported(hover),
  open: reported(open),
  load: reported(load),
  growth: reported(growth),
  compare: reported(compare),
  runner: reported(measureRunner),
  check: reported(check),
  trace: reported(trace),
};

export async function main({ sections, seed, root }) {
  const api = await vscode.extensions.getExtension('grid-dp.grid-dp').activate();
  // The workbench is still starting, on the same cores.
  await pause(4000);
  const tables = {};
  for (const name of sections) tables[name] = await SECTIONS[name]({ api, draw: seeded(seed), root });
  return tables;
}
