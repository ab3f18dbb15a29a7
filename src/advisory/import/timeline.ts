import type { Flaw } from './flaw';
import { dayOf } from './json';
import type { Flag } from './notes';
import { inEnglish, type CveRecord } from './record';
import { grouped, oneLine, unique } from './text';

export interface TimelineRow {
  date: string;
  event: string;
}

function eventsOf({ id, metadata, cna }: CveRecord, flag: Flag): (TimelineRow & { id: string })[] {
  const events: [unknown, string][] = [
    [metadata.dateReserved, 'CVE id reserved'],
    ...inEnglish(cna.timeline).map(({ time, value }): [unknown, string] => [time, oneLine(value, 200)]),
    [cna.datePublic, 'Made public'],
    [metadata.datePublished, 'CVE record published'],
  ];
  return events.flatMap(([time, event]) => {
    const date = dayOf(time);
    if (time && !date)
      flag(id, `The date "${oneLine(time, 40)}" of "${event}" cannot be read, so it is left out.`);
    return date ? [{ id, date, event }] : [];
  });
}

/** The records' dates, oldest first. An event that several flaws share is one row. */
export function timelineOf(records: CveRecord[], flaws: Flaw[], flag: Flag): TimelineRow[] {
  const events = [
    ...records.flatMap((record) => eventsOf(record, flag)),
    ...flaws
      .filter(({ kevAdded }) => kevAdded)
      .map(({ cve, kevAdded }) => ({ id: cve, date: kevAdded, event: 'Added to CISA’s KEV catalogue' })),
  ];
  const shared = grouped(unique(events), ({ date, event }) => date + event);
  const rows = [...shared.values()].flatMap((group) => {
    const ids = group.length < records.length ? ` (${group.map(({ id }) => id).join(', ')})` : '';
    return group.slice(0, 1).map(({ date, event }) => ({ date, event: event + ids }));
  });
  return rows.sort((a, b) => a.date.localeCompare(b.date));
}
