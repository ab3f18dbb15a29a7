/** Text pasted from a PDF or a word processor comes with other dashes: "CVE‑2025–1234" is "CVE-2025-1234". */
export const plainHyphens = (text: string): string => text.replace(/[\u2010-\u2015]/g, '-');
