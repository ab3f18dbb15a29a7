/** Someone else's text, with no control character that a terminal would obey, and cut after `most` characters. */
export function printable(text: string, most = Infinity): string {
  return (text.length > most ? `${text.slice(0, most)}…` : text).replace(/\p{Cc}/gu, ' ');
}
