import { setProblem } from '../actions';
import { showingRefusals } from '../messages';
import { outcomeOf, solveUnderCursor } from '../open';
import type { Session } from '../session';
import type { Workspace } from '../workspace';

/** The panel's inputs, or else those under the cursor, solved and shown. Undefined once the user has been told why not. */
export async function sessionForComparing(
  workspace: Workspace,
  problemId?: string,
): Promise<Session | undefined> {
  const { session, library } = workspace;
  if (!session) return (await solveUnderCursor(workspace, { problem: problemId })) && workspace.session;
  return showingRefusals(async () => {
    const problem = problemId === undefined ? undefined : await library.named(problemId);
    const isWanted = (): boolean => !problem || library.keyOf(problem) === session.choice.key;
    if (!isWanted()) await setProblem(session, problem!);
    return (await outcomeOf(session)) && isWanted() ? session : undefined;
  });
}
