/** The headers that Netlify's `_headers` file gives a path. A rule's path may end in `*`. */
export function headersFor(rules: string, pathname: string): Record<string, string> {
  const headers: Record<string, string> = {};
  let applies = false;
  for (const line of rules.split('\n')) {
    const [, name, value] = /^\s+([\w-]+):\s*(.*)$/.exec(line) ?? [];
    if (line.startsWith('/'))
      applies = line.endsWith('*') ? pathname.startsWith(line.slice(0, -1)) : pathname === line;
    else if (applies && name && value) headers[name.toLowerCase()] = value;
  }
  return headers;
}
