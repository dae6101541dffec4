// The tables that a program's arrays may stand for.

import type { Work } from '../../work';
import type { Log, LogEvent } from './log';
import { labelOf, ProgramTable, type Candidate, type Read, type Slot, type Write } from './program-table';
import type { Site } from './tracer';

/** One way to read an array's writes. */
interface Reading {
  name: string;
  /** Of the writes that count. */
  keyCount: number;
  isVariable: boolean;
  /** The loop whose turns make the first index. */
  loop?: number;
  /** The first key only alternates between two rows, as in `dp[i % 2][j]`. */
  alternates?: boolean;
  /** The last key picks one of a pair, and this is the one. */
  half?: number;
}

export function* arrayTables(logs: Log[], sites: Site[]): Work<Candidate[]> {
  const groups = new Map<string, LogEvent[]>();
  for (const { events } of logs) {
    for (const event of events) {
      // A row is better seen where it was made than where it is copied.
      if (event.site.kind !== 'write' || (event.site.isCopy && event.keys.length)) continue;
      const key = [event.site.name, event.keys.length, event.site.isVariable].join();
      if (!groups.get(key)?.push(event)) groups.set(key, [event]);
    }
    yield;
  }
  const candidates: Candidate[] = [];
  for (const reading of [...groups.values()].flatMap(readingsOf)) {
    const tables: Candidate = [];
    const partners = yield* partnersOf(logs, reading, sites);
    for (const log of logs) tables.push(yield* tableOf(log, reading, sites, partners));
    settle(tables.filter((table) => table !== undefined));
    candidates.push(tables);
  }
  return candidates;
}

function readingsOf(writes: LogEvent[]): Reading[] {
  const [{ site, keys }] = writes;
  const plain = { name: site.name, keyCount: keys.length, isVariable: !!site.isVariable };
  const isBinary = (at: number): boolean =>
    keys.length > 1 && writes.every(({ keys }) => [0, 1].includes(keys.at(at)!));
  const loops = [...new Set(writes.flatMap(({ site }) => site.loop ?? []))];
  return [
    ...(keys.length && !plain.isVariable ? [plain] : []),
    ...(isBinary(-1) ? [0, 1].map((half) => ({ ...plain, half })) : []),
    ...loops
      .filter((loop) => plain.isVariable || (keys.length && rewrites(writes, loop)))
      .map((loop) => ({ ...plain, loop })),
    ...(isBinary(0) ? loops.map((loop) => ({ ...plain, loop, alternates: true })) : []),
  ];
}

/** Whether the loop comes back to an entry after it has written another, as it must to a rolling row. */
function rewrites(writes: LogEvent[], loop: number): boolean {
  const seen = new Set<string>();
  let last = { key: '', time: 0 };
  for (const { site, keys, time } of writes) {
    if (site.loop !== loop) continue;
    if (time < last.time) seen.clear();
    const key = keys.join();
    if (key !== last.key && seen.has(key)) return true;
    seen.add(key);
    last = { key, time };
  }
  return false;
}

function hasKeys({ keys }: LogEvent, { keyCount, half }: Reading): boolean {
  return keys.length === keyCount && (half === undefined || keys.at(-1) === half);
}

function isWrite(event: LogEvent, reading: Reading): boolean {
  const { kind, name, isVariable = false } = event.site;
  return (
    kind === 'write' && name === reading.name && isVariable === reading.isVariable && hasKeys(event, reading)
  );
}

function* tableOf(
  { events, cut }: Log,
  reading: Reading,
  sites: Site[],
  partners: Set<string>,
): Work<ProgramTable | undefined> {
  const { name, keyCount, isVariable, loop, alternates, half } = reading;
  const isUnrolled = loop !== undefined;
  const own = ({ keys }: LogEvent): number[] =>
    keys.slice(alternates ? 1 : 0, half === undefined ? undefined : -1);
  const lost = [...cut].filter((site) => site.name === name && site.kind === 'write');
  if (!lost.every((site) => isConstant(events.filter((event) => event.site === site)))) return undefined;

  const table = new ProgramTable(
    name,
    keyCount + Number(isUnrolled) - Number(!!alternates) - Number(half !== undefined),
    isUnrolled,
  );
  table.isPlain = !isUnrolled && half === undefined;
  /** By the array's own keys: the slot that was last written there. */
  const latest = new Map<string, Slot>();
  let pending: Read[] = [];
  let previous: Write | undefined;
  let turn = 0;
  for (const event of events) {
    if (event.time % 2048 === 0) yield;
    const { site, keys, value } = event;
    if (isUnrolled && site === sites[loop]) turn++;
    const isFirstRow =
      !turn &&
      site.kind === 'write' &&
      (site.name === name || partners.has(site.name)) &&
      hasKeys(event, reading) &&
      isUnrolled;
    if (isFirstRow || (isWrite(event, reading) && (!isUnrolled || !turn || site.loop === loop))) {
      const slot = table.open(isUnrolled ? [turn, ...own(event)] : own(event), labelOf(event));
      // The entries of a list that is assigned whole share what was read for it.
      const reads =
        isVariable && previous?.site === site && previous.time === event.time - 1 ? previous.reads : pending;
      slot.writes.push((previous = { ...event, reads }));
      slot.value = value;
      latest.set(keys.join(), slot);
      pending = [];
    } else if (
      site.kind === 'read' &&
      hasKeys(event, reading) &&
      (site.name === name || partners.has(site.name))
    ) {
      const written = site.name === name ? latest.get(keys.join()) : undefined;
      // Where two rows take turns, what has not been written in this turn is not this turn's.
      const row = site.name !== name && site.loop === loop ? turn - 1 : partners.size ? turn : 0;
      const isStale = written && partners.size && written.place[0] !== turn;
      const slot =
        written && !isStale
          ? written
          : table.open(isUnrolled ? [Math.max(row, 0), ...own(event)] : own(event), labelOf(event));
      if (!slot.writes.length) slot.value = value;
      const read = { ...event, place: slot.place };
      pending.push(read);
      table.reads.push(read);
    }
  }
  if (isUnrolled && !alternates && !partners.size) carryOver(table, turn);
  return table;
}

/** The other arrays from which the loop reads what it wrote in the turn before, as `prev` is to `cur`. */
function* partnersOf(logs: Log[], reading: Reading, sites: Site[]): Work<Set<string>> {
  const { loop, name, alternates, keyCount } = reading;
  const tallies = new Map<string, { same: number; all: number }>();
  for (const { events } of loop === undefined || alternates || !keyCount ? [] : logs) {
    let [before, now] = [new Map<string, LogEvent>(), new Map<string, LogEvent>()];
    for (const event of events) {
      if (event.time % 2048 === 0) yield;
      const { site, keys, value } = event;
      if (site === sites[loop!]) [before, now] = [now, new Map()];
      if (isWrite(event, reading) && site.loop === loop) now.set(keys.join(), event);
      const written =
        site.kind === 'read' && site.loop === loop && site.name !== name && before.get(keys.join());
      if (!written) continue;
      const { same, all } = tallies.get(site.name) ?? { same: 0, all: 0 };
      tallies.set(site.name, { same: same + Number(Object.is(written.value, value)), all: all + 1 });
    }
  }
  return new Set([...tallies].filter(([, { same, all }]) => same === all).map(([partner]) => partner));
}

/** An entry of a single row keeps its value through the turns that do not write it. */
function carryOver(table: ProgramTable, turns: number): void {
  if (turns * new Set(table.slots.map(({ label }) => label)).size > 200_000) return;
  for (const { place, label, value } of table.slots) {
    const [first, ...keys] = place;
    for (let turn = first + 1; turn <= turns && !table.at([turn, ...keys]); turn++)
      table.open([turn, ...keys], label).value = value;
  }
}

/** Says which slots were computed. The others have only what a site that reads nothing put in nearly all of them. */
function settle(tables: ProgramTable[]): void {
  const slots = tables.flatMap((table) => table.slots).filter(({ writes }) => writes.length);
  const firsts = new Map<Site, Write[]>();
  for (const { writes } of slots)
    if (!firsts.get(writes[0].site)?.push(writes[0])) firsts.set(writes[0].site, [writes[0]]);
  const isOnly = slots.every(({ writes }) => writes.every(({ site }) => site === slots[0].writes[0].site));
  const [filler] =
    [...firsts].find(
      ([, writes]) =>
        !isOnly &&
        writes.length > 0.8 * slots.length &&
        writes.filter(({ reads }) => reads.length).length < 0.2 * writes.length,
    ) ?? [];
  for (const slot of slots) slot.isComputed = slot.writes.some(({ site }) => site !== filler);
  for (const table of tables) table.complete();
}

function isConstant(writes: LogEvent[]): boolean {
  return writes.every(({ value }) => value === writes[0].value);
}
