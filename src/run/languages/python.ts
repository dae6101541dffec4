import { t } from '@vscode/l10n';
import { harnessArguments, hasImplicitImports, type Prepare } from '../language';
import harness from '../runtimes/harness.py?text';
import { WINDOWS } from '../scratch';
import { bySystem, findTool, howToGet, type Tool } from '../tools';

function pythonTool(): Tool {
  return {
    title: 'Python 3',
    // On Windows the other two may only open the Microsoft Store.
    names: WINDOWS ? ['py', 'python', 'python3'] : ['python3', 'python'],
    setting: 'gridDp.pythonPath',
    advice: bySystem({
      windows: t('Install it from python.org.'),
      mac: t('Run “{0}” in a terminal to install it.', 'xcode-select --install'),
      linux: t('Install the package {0}.', 'python3'),
    }),
  };
}

export const preparePython: Prepare = async (program, scratch, setting) => {
  const tool = pythonTool();
  const file = await findTool(tool, setting);
  if (typeof file !== 'string') return file;
  await scratch.write({
    'harness.py': harness,
    'solution.py': program.source,
    'support.py': program.support ?? '',
  });
  const imports = hasImplicitImports(program) ? 'implicit' : 'own';
  // No PYTHON… variable has a say, no bytecode is written, and all text is UTF-8.
  const args = ['-E', '-B', '-X', 'utf8', 'harness.py', imports, ...harnessArguments(program)];
  return { command: () => ({ file, args }), advice: howToGet(tool) };
};
