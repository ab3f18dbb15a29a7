import type { Content } from 'mdast';
import type { Report } from '../diagnostic';
import { warnOfDoubtfulMarks } from './doubtful-marks';
import { warnOfEntities } from './entities';
import { warnOfLitter } from './litter';
import { warnOfLosses } from './losses';
import { warnOfLostSigns } from './lost-signs';
import { checkOpenFences } from './open-fences';
import { refusePrivateNotes } from './private-notes';
import { proseOf } from './prose';
import { warnOfUnknownBlocks } from './unknown-blocks';

/** Reports text that the page would drop, and text that it would show against its writer's wish. */
export function checkProse(nodes: Content[], source: string, report: Report): void {
  const prose = proseOf(nodes, source);
  checkOpenFences(nodes, source, report);
  refusePrivateNotes(prose, source, report);
  warnOfLosses(nodes, report);
  warnOfDoubtfulMarks(nodes, source, report);
  warnOfEntities(prose, report);
  warnOfLostSigns(nodes, prose, source, report);
  warnOfLitter(prose, source, report);
  warnOfUnknownBlocks(prose, report);
}
