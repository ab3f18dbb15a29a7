import type { Content } from 'mdast';
import type { Report } from '../diagnostic';
import { warnOfDoubtfulMarks } from './doubtful-marks';
import { warnOfEntities } from './entities';
import { warnOfLitter } from './litter';
import { warnOfLosses } from './losses';
import { warnOfLostSigns } from './lost-signs';
import { warnOfOpenComments, warnOfOpenFences } from './left-open';
import { proseOf } from './prose';
import { warnOfUnknownBlocks } from './unknown-blocks';

/** Warns wherever the page would drop something that was typed, or show something that was not meant to show. */
export function warnOfSurprises(nodes: Content[], source: string, report: Report): void {
  const prose = proseOf(nodes, source);
  warnOfOpenFences(nodes, source, report);
  warnOfOpenComments(prose, report);
  warnOfLosses(nodes, source, report);
  warnOfDoubtfulMarks(nodes, source, report);
  warnOfEntities(prose, report);
  warnOfLostSigns(nodes, prose, source, report);
  warnOfLitter(prose, source, report);
  warnOfUnknownBlocks(prose, report);
}
