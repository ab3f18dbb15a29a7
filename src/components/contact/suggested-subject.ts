import { currentPlace } from '../place/places';

type Titled = { title?: string } | null;

/** A subject from the title of the service or article whose link led here. Empty after any other page. */
export async function suggestSubject(): Promise<string> {
  const path = currentPlace()?.cameFrom;
  if (!path || !/^\/(?:services|blog)\/./.test(path)) return '';
  const page = await window.___loader.loadPage(path);
  const { service, article } = (page?.json?.data ?? {}) as { service?: Titled; article?: Titled };
  const title = (service ?? article)?.title;
  return title ? `Enquiry: ${title}` : '';
}

/** Once the message has gone, a reload offers an empty form. */
export function stopSuggesting(): void {
  delete currentPlace()?.cameFrom;
}
