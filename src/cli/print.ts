import { formatDiagnostic, type Diagnostic } from '../pipeline/diagnostic';

function escapeData(text: string): string {
  return text.replaceAll('%', '%25').replaceAll('\r', '%0D').replaceAll('\n', '%0A');
}

/** A workflow command, which GitHub shows on the line in the pull request. */
function annotation({ level, file, line, cause, fix }: Diagnostic): string {
  const name = escapeData(file).replaceAll(':', '%3A').replaceAll(',', '%2C');
  return `::${level} file=${name},line=${line}::${escapeData(`${cause} Fix: ${fix}`)}`;
}

export function printDiagnostics(diagnostics: Diagnostic[]): void {
  for (const diagnostic of diagnostics) {
    console.log(formatDiagnostic(diagnostic));
    if (process.env.GITHUB_ACTIONS === 'true') console.log(annotation(diagnostic));
  }
}
