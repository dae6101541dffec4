// What grammar.peggy builds, before any name or type is checked.

import type { Span } from '../basics';
import type { BinaryOp, Interval } from './expression';

export interface Name {
  text: string;
  span: Span;
}

export interface Over {
  ranges: { name: Name; low: Syntax; high: Syntax }[];
  where: Syntax | null;
}

export type Syntax = { span: Span } & (
  | { kind: 'number'; digits: string }
  | { kind: 'symbol'; symbol: string }
  | { kind: 'none' }
  | { kind: 'name'; name: Name }
  | { kind: 'index'; name: Name; args: Syntax[] }
  | { kind: 'call'; name: Name; args: Syntax[]; over: Over | null }
  | { kind: 'unary'; op: '-' | 'not'; operand: Syntax }
  | { kind: 'binary'; op: BinaryOp; left: Syntax; right: Syntax }
  | { kind: 'if'; test: Syntax; yes: Syntax; no: Syntax }
);

export type TextKey = 'title' | 'judges' | 'about' | 'hints' | 'example' | 'means' | 'says' | 'otherwise';

export type Statement = { span: Span } & (
  | { kind: 'text'; key: TextKey; value: string }
  | { kind: 'shape'; shape: 'rectangle' | 'triangle' | number }
  | { kind: 'cells'; allowed: (Interval | string)[] }
  | { kind: 'wall'; wall: number | string }
  | { kind: 'param'; name: Name; preset: number | null; limits: Interval | null }
  | { kind: 'at'; walkers: { place: Syntax[]; label: string | null; backward: boolean }[] }
  | { kind: 'covers'; corners: Syntax[] }
  | { kind: 'running'; label: string; body: Syntax }
  | { kind: 'table'; name: Name; indices: { name: Name; size: Syntax }[]; body: Syntax }
  | { kind: 'function'; name: Name; params: Name[]; body: Syntax }
);

export type Of<Union, Kind> = Extract<Union, { kind: Kind }>;

export interface Diagnostic {
  message: string;
  span: Span;
}
