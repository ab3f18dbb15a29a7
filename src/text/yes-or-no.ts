/** What a typed answer means, or null if it is neither. */
export function yesOrNo(typed: string): boolean | null {
  if (/^(?:true|yes|y|on|1)$/i.test(typed)) return true;
  return /^(?:false|no|n|off|0)$/i.test(typed) ? false : null;
}
