// What more can be said of a wrong answer.

import type { Failed } from '../../check/check';
import { answerIn } from '../../check/output';
import { proofOf } from '../../compare/trace/proof';
import type { Picture } from '../../protocol';
import { unlessRefused } from '../../refusal';
import { pictureOfIdea } from '../../view/check/idea';
import { run } from '../../work';
import type { Session } from '../session';
import type { Workspace } from '../workspace';
import type { Snapshot } from './submission';

export interface Finding {
  /** The line that wrote the first wrong entry, from 1. */
  line?: number;
  /** To go under the verdict. */
  sentence?: string;
  idea?: Picture;
}

export class Inquiry {
  constructor(
    private readonly workspace: Workspace,
    private readonly snapshot: Snapshot,
    private readonly signal: AbortSignal,
  ) {}

  begin(first: Failed): void {
    void first;
  }

  async explain({ outcome }: Failed, { solved }: Session): Promise<Finding> {
    const { snapshot, signal } = this;
    if (!solved || outcome.kind !== 'returned') return {};
    const sentence = await run(proofOf(solved.solution, answerIn(outcome.output)), { signal });
    const idea =
      snapshot.idea && (await run(unlessRefused(pictureOfIdea(snapshot.idea, solved)), { signal }));
    return { sentence, idea };
  }

  async dispose(): Promise<void> {}
}
