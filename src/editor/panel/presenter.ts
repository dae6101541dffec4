import { t } from '@vscode/l10n';
import type { Comparison } from '../../compare/comparison';
import { FIRST_VIEW, isPractising, NO_PICTURE } from '../../protocol';
import type { Heading, Picture, Scene, Status, View } from '../../protocol';
import { Refusal } from '../../refusal';
import { compose, viewAfterEdit, type Composition } from '../../view/compose';
import { idOf } from '../../view/arithmetic';
import { ViewCache } from '../../view/view-cache';
import { Watches } from '../../view/watches';
import { run, type Work } from '../../work';
import { notify } from '../dialogs';
import { RouteMarks } from '../marks';
import { saveSession } from '../saved';
import type { Session } from '../session';
import type { Channel } from './channel';

/** The view with nothing in it that takes long or can be refused. */
const LIGHT_VIEW: Partial<View> = { tool: null, route: 0, shadeRoutes: false, exact: false };
const PROGRESS_MS = 150;

/** Keeps a scene, and the route in the editor, up to date with one session and with the user's view of it. */
export class Presenter {
  /** What the last scene was made from. */
  shown: Composition | undefined;
  readonly watches = new Watches();
  private view = FIRST_VIEW;
  private cache: ViewCache | undefined;
  private readonly marks = new RouteMarks();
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
      session.onDidPointAt((focus) => {
        if (this.view.tool !== 'practise') void this.change({ focus, closeUp: false });
      }),
    ];
  }

  get isPractising(): boolean {
    return isPractising({ view: this.view, fill: this.shown?.picture.fill ?? null });
  }

  change(view: Partial<View>): Promise<void> {
    this.view = { ...this.view, ...view };
    return this.refresh();
  }

  /** The comparison lasts until the session has another solution. */
  compare(comparison: Comparison | undefined): Promise<void> {
    const { solved } = this.session;
    if (!solved || (!comparison && !this.cache?.comparison)) return this.refresh();
    this.endPractice();
    this.cache = new ViewCache(solved, comparison);
    const table = comparison ? comparison.solution.tables.indexOf(comparison.table) : null;
    const focus = comparison?.firstWrong ? idOf(comparison.firstWrong) : null;
    return this.change({ ...LIGHT_VIEW, table, slice: null, focus, closeUp: focus !== null });
  }

  /** The picture for a changed view, which is not shown. Null if the solution is out of date. */
  async pictureAt(view: Partial<View>): Promise<Picture | null> {
    const { shown, session } = this;
    if (!shown || session.status.kind !== 'current') return null;
    const { picture } = await run(this.composition(shown.cache, { ...shown.picture.view, ...view }));
    return shown.cache === this.cache ? picture : null;
  }

  cancel(): void {
    if (this.session.status.kind === 'working') return this.session.cancel();
    if (this.shown && this.shown.cache === this.cache) return void this.change(this.shown.picture.view);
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

  /** Says so if the user's practice is cut short, with how far it got. */
  endPractice(): void {
    const { asked, right } = this.view.practice;
    if (this.isPractising && asked)
      void notify(
        'information',
        t('Your practice has ended, with {0} of {1} right at the first try.', right, asked),
      );
    this.view = { ...this.view, practice: FIRST_VIEW.practice };
  }

  dispose(): void {
    this.job.abort();
    for (const part of [this.marks, ...this.listeners]) part.dispose();
  }

  private async present(signal: AbortSignal): Promise<void> {
    const { session } = this;
    const cache = this.currentCache();
    const scene = (picture: Partial<Picture>, status: Status): Partial<Scene> => ({
      ...picture,
      status,
      heading: headingOf(session),
    });
    if (session.status.kind !== 'current' || this.isPractising) this.marks.clear();
    try {
      const onProgress = (share?: number): void => {
        if (this.isProgressDue())
          this.channel.publish({
            status: { kind: 'working', share, sameSolution: cache === this.shown?.cache },
          });
      };
      const shown = cache && (await run(this.composition(cache, this.view), { signal, onProgress }));
      signal.throwIfAborted();
      const isNew = cache !== this.shown?.cache || session.status.kind === 'stale';
      this.shown = shown;
      this.view = shown?.picture.view ?? this.view;
      this.markRoute();
      this.channel.publish({
        ...scene(shown?.picture ?? NO_PICTURE, session.status),
        ...(isNew && { saved: saveSession(session) }),
      });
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

  private markRoute(): void {
    const { document, current, status } = this.session;
    const { solution, route } = this.shown?.context ?? {};
    if (document && current && route && status.kind === 'current' && !this.isPractising)
      void this.marks.show(document, current.reading, solution!, route);
    else this.marks.clear();
  }

  /** Each report redraws the page, and too many would queue up in front of a click on Cancel. */
  private isProgressDue(): boolean {
    const due = performance.now() >= this.nextProgress;
    if (due) this.nextProgress = performance.now() + PROGRESS_MS;
    return due;
  }

  private *composition(cache: ViewCache, view: View): Work<Composition> {
    return yield* this.watches.fill(yield* compose(cache, view));
  }

  /** The last good solution, unless it is of another problem. A new one starts the view afresh as far as it must. */
  private currentCache(): ViewCache | undefined {
    const { solved, problem } = this.session;
    if (solved?.solution.problem.id !== problem.id) return undefined;
    const before = this.cache?.solved;
    if (solved === before) return this.cache;
    if (solved.solution === before?.solution)
      return (this.cache = new ViewCache(solved, this.cache!.comparison));
    if (before?.solution.problem.id === problem.id) this.view = viewAfterEdit(this.view);
    else if (before) {
      this.endPractice();
      this.view = FIRST_VIEW;
    }
    return (this.cache = new ViewCache(solved));
  }
}

function isHeavy({ tool, route, shadeRoutes, exact }: View): boolean {
  return tool !== null || route > 0 || shadeRoutes || exact;
}

function headingOf({ problem, origin, current, solved }: Session): Heading {
  const inputs = current?.inputs ?? solved?.solution.inputs ?? {};
  return {
    title: problem.title,
    judges: problem.judges ?? null,
    about: problem.about ?? null,
    source: origin.name,
    params: problem.params.map(({ name, preset }) => ({
      name,
      value: (Object.hasOwn(inputs, name) ? inputs[name] : preset) as number,
    })),
  };
}
