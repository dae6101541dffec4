import { config } from '@vscode/l10n';
import { render } from 'preact';
import { App } from './app';
import { connect } from './connection';
import './styles/panel.css';
import { forwardUndo } from './undo';

const root = document.querySelector('main')!;
config({ contents: decodeURIComponent(root.dataset.translations!) });
document.addEventListener('keydown', forwardUndo);
connect((scene) => render(<App scene={scene} />, root));
