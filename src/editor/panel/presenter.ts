import { t } from '@vscode/l10n';
import type { Comparison } from '../../compare/comparison';
import { FIRST_VIEW, NO_PICTURE } from '../../protocol';
import type { Heading, Picture, Scene, Status, View } from '../../protocol';
import { Refusal } from '../../refusal';
import { run, type Work } from '../../work';
import { notify } from '../dialogs';
import type { Session } from '../session';
import type { Channel } from './channel';
import { compose, type Composition } from '../../view/compose';
import { idOf } from '../../view/inspection';
import { ViewCache } from '../../view/view-cache';
import { Watches } from '../../view/watches';

/** The view with nothing in it that takes long or can be refused. */
const LIGHT_VIEW: Partial<View> = { tool: null, route: 0, shadeRoutes: false, exact: false };
const PROGRESS_MS = 150;

/** Keeps a scene up to date with one session and with the user's view of it. */
export class Presenter {
  /** What the last scene was made from. */
  shown: Composition | undefined;
  readonly watches = new Watches();
  private view = FIRST_VIEW;
  private study: ViewCache | undefined;
  private job = new AbortController();
  private latest = Promise.resolve();
  private nextProgress = 0;
  private readonly listeners;

  constructor(
    readonly session: Session,
    private readonly channel: Channel,
  ) {
    this.listeners = [
      session.onDidChange(() => {
        if (session.status.kind !== 'working' || this.isProgressDue()) void this.refresh();
      }),
      session.onDidPointAt((at) => {
        if (this.view.tool !== 'practise')
          void this.change({ focus: { board: 'input', at }, closeUp: false });
      }),
    ];
  }

  change(view: Partial<View>): Promise<void> {
    this.view = { ...this.view, ...view };
    return this.refresh();
  }

  /** The comparison lasts until the session has another solution. */
  compare(comparison: Comparison | undefined): Promise<void> {
    const { solved } = this.session;
    if (!solved) return this.refresh();
    this.study = new ViewCache(solved, comparison);
    const table = comparison ? comparison.solution.tables.indexOf(comparison.table) : null;
    const focus = comparison?.firstWrong ? idOf(comparison.firstWrong) : null;
    return this.change({ ...LIGHT_VIEW, table, slice: null, focus, closeUp: focus !== null });
  }

  cancel(): void {
    if (this.session.status.kind === 'working') return this.session.cancel();
    if (this.shown && this.shown.study === this.study) return void this.change(this.shown.picture.view);
    this.job.abort();
    this.view = { ...this.view, ...LIGHT_VIEW };
    this.channel.publish({ status: { kind: 'stale', message: t('Drawing was cancelled.') } });
  }

  /** Resolves once the scene is up to date, with any change that comes meanwhile. */
  async refresh(): Promise<void> {
    this.job.abort();
    this.job = new AbortController();
    let awaited = (this.latest = this.present(this.job.signal));
    for (await awaited; awaited !== this.latest; await awaited) awaited = this.latest;
  }

  dispose(): void {
    this.job.abort();
    for (const listener of this.listeners) listener.dispose();
  }

  private async present(signal: AbortSignal): Promise<void> {
    const { session } = this;
    const study = this.currentStudy();
    const scene = (picture: Partial<Picture>, status: Status): Partial<Scene> => ({
      ...picture,
      status,
      heading: headingOf(session),
    });
    try {
      const onProgress = (share?: number): void => {
        if (this.isProgressDue())
          this.channel.publish({
            status: { kind: 'working', share, sameSolution: study === this.shown?.study },
          });
      };
      const shown = study && (await run(this.composition(study), { signal, onProgress }));
      signal.throwIfAborted();
      // The session marks the first route of each solution itself.
      const marked =
        study?.solved === this.shown?.study.solved ? this.shown?.context.route : study?.solved.route;
      if (shown && shown.context.route !== marked) session.markRoute(shown.context.route);
      const saved = study && study !== this.shown?.study ? { saved: session.save() } : {};
      this.shown = shown;
      this.view = shown?.picture.view ?? this.view;
      this.channel.publish({ ...scene(shown?.picture ?? NO_PICTURE, session.status), ...saved });
    } catch (error) {
      if (signal.aborted) return;
      const { message } = error as Error;
      if (error instanceof Refusal && isHeavy(this.view)) {
        void notify('warning', message);
        this.view = { ...this.view, ...LIGHT_VIEW };
        return this.present(signal);
      }
      this.channel.publish(scene({}, { kind: 'stale', message }));
    }
  }

  /** Each report redraws the page, and too many would queue up in front of a click on Cancel. */
  private isProgressDue(): boolean {
    const due = performance.now() >= this.nextProgress;
    if (due) this.nextProgress = performance.now() + PROGRESS_MS;
    return due;
  }

  private *composition(study: ViewCache): Work<Composition> {
    return yield* this.watches.fill(yield* compose(study, this.view));
  }

  /** The last good solution, unless it is of another problem. A new one starts the view afresh as far as it must. */
  private currentStudy(): ViewCache | undefined {
    const { solved, problem } = this.session;
    if (solved?.solution.problem.id !== problem.id) return undefined;
    const before = this.study?.solved;
    if (solved === before) return this.study;
    if (solved.solution === before?.solution)
      return (this.study = new ViewCache(solved, this.study!.comparison));
    if (before?.solution.problem.id === problem.id) this.view = { ...this.view, route: 0, exact: false };
    else if (before) this.view = FIRST_VIEW;
    return (this.study = new ViewCache(solved));
  }
}

function isHeavy({ tool, route, shadeRoutes, exact }: View): boolean {
  return tool !== null || route > 0 || shadeRoutes || exact;
}

function headingOf({ problem, params, sourceName }: Session): Heading {
  return {
    title: problem.title,
    judges: problem.judges ?? null,
    about: problem.about ?? null,
    source: sourceName,
    params: problem.params.map(({ name, preset }) => ({ name, value: params[name] ?? preset })),
  };
}
