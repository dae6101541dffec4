// The sections of the benchmark that run inside the extension host.

import * as vscode from 'vscode';
import { catalogue } from './catalogue';
import { compare } from './compare';
import { hover, load, open } from './editor';
import { growth } from './growth';
import { seeded } from './inputs.mjs';
import { pause } from './measure.mjs';
import { solve } from './textbook';

export async function main({ section, seed, root }) {
  const api = await vscode.extensions.getExtension('grid-dp.grid-dp').activate();
  // The workbench is still starting, on the same cores.
  await pause(6000);
  return { solve, catalogue, hover, open, load, growth, compare }[section]({ api, draw: seeded(seed), root });
}
