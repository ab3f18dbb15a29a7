import path from 'node:path';
import { counted } from '../text/counted';
import { printable } from '../text/printable';
import { inProject } from './folders';
import type { Edit } from '../text/edit';

export interface Problem {
  cause: string;
  fix: string;
  /** Set on an error in what an earlier release accepted. `npm run migrate` applies it. */
  edit?: Edit;
}

export interface Diagnostic extends Problem {
  level: 'error' | 'warning';
  /** Relative to the working folder where the file lies inside it. */
  file: string;
  line: number;
}

/** Collects the problems of one file. */
export interface Report {
  diagnostics: Diagnostic[];
  error(line: number, cause: string, fix: string, edit?: Edit): void;
  warn(line: number, cause: string, fix: string): void;
}

export function displayPath(file: string): string {
  const relative = path.relative(inProject(), file);
  return relative.startsWith('..') ? file : relative.split(path.sep).join('/');
}

export function createReport(file: string): Report {
  const diagnostics: Diagnostic[] = [];
  const shown = displayPath(file);
  const add =
    (level: Diagnostic['level']) =>
    (line: number, cause: string, fix: string, edit?: Edit): void => {
      diagnostics.push({ level, file: shown, line, cause, fix, ...(edit && { edit }) });
    };
  return { diagnostics, error: add('error'), warn: add('warning') };
}

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.level === 'error';
}

export function inFileOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.toSorted((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
}

/** A writer's value for a message: short, and with nothing that a terminal would obey. */
export function quoted(value: string): string {
  return `"${printable(value, 120)}"`;
}

export function formatDiagnostic({ file, line, level, cause, fix }: Diagnostic): string {
  return printable(`${file}:${line}: ${level}: ${cause} Fix: ${fix}`);
}

export function summarise(diagnostics: Diagnostic[]): string {
  const errors = diagnostics.filter(isError).length;
  return `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}`;
}
