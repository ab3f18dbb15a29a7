import { releaseOfVersion } from '../../advisory/ecosystems';
import type { Purl } from '../../advisory/purl';
import type { Hit } from './settle';

/**
 * A distribution's package is answered by the rows of its own release, which its purl names or its version shows,
 * as `2.1-1+deb12u1` does. With no release, all answer.
 */
export function forRelease(hits: Hit[], purl: Purl | null, version: string): Hit[] {
  const release = purl?.release ?? releaseOfVersion(version);
  if (!release) return hits;
  const isOwn = ({ subject }: Hit): boolean => (subject.purl?.release ?? release) === release;
  const answering = new Set(hits.filter(isOwn).map(({ subject }) => subject.article));
  return hits.flatMap((hit) => {
    if (isOwn(hit)) return [hit];
    if (answering.has(hit.subject.article)) return [];
    // A later release may still ship a package that was built for an earlier one, so a version proves less.
    return [{ ...hit, isOtherRelease: !!purl?.release }];
  });
}
