import type { ExtensionContext } from 'vscode';
import { api, type Api } from './editor/api';
import { register } from './editor/register';

export function activate(context: ExtensionContext): Api {
  register(context);
  return api;
}
