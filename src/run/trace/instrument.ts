import type { Program } from '../../check/runner';
import type { Site } from '../../compare/trace/tracer';

export function instrument(program: Program): Promise<{ program: Program; sites: Site[] } | undefined> {
  return Promise.resolve({ program, sites: [] });
}
