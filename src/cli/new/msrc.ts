/** `npm run new -- --from-msrc`: one draft for a month of Microsoft's updates. */
import { uniq } from 'es-toolkit';
import type { Product } from '../../advisory/model';
import { nameProducts } from '../../formats/draft/catalogue';
import type { Entry } from '../../formats/msrc/document';
import { flawKeys, type Month } from '../../formats/msrc/month';
import { productOf } from '../../formats/msrc/releases';
import { MAX_BYTES_WITH_FRONTMATTER } from '../../pipeline/file/limits';
import { counted } from '../../text/counted';
import { inShort } from '../../text/in-short';
import { Refusal } from '../command';
import type { Draft } from './article';
import { boxOf, sentencesOf } from './notes';
import { asMarkdown, frontmatter } from './print';

const idsOf = (entries: Entry[]): string[] => entries.map(({ id }) => id);

function buildsSection({ releases }: Month): string[] {
  const lists = uniq(releases.flatMap(({ buildLists }) => buildLists)).map((address) => {
    const names = releases
      .filter(({ buildLists }) => buildLists.includes(address))
      .map(({ release }) => release.name);
    return `Microsoft [lists the builds separately](${address}) for ${asMarkdown(names.join(', '))}.`;
  });
  return releases.length > 0 ? ['## Builds to move to', '<AffectedTable />', ...lists] : [];
}

function textOf(month: Month): string[] {
  const { inWords, flaws, mended, others } = month;
  const disclosed = idsOf(flaws.filter(({ isDisclosed }) => isDisclosed));
  const leftOut = [
    mended.length > 0 &&
      `- ${counted(mended.length, 'flaw')} for which Microsoft says that customers need do nothing.`,
    others.length > 0 &&
      `- ${counted(others.length, 'entry', 'entries')} from other makers, such as Chromium and the packages of Azure Linux.`,
  ].filter(Boolean);
  const opening = `Microsoft’s updates for ${inWords} cover ${counted(flaws.length, 'flaw')} in its own products that customers must act on.`;
  return [
    disclosed.length > 0
      ? `${opening} Publicly disclosed, by Microsoft’s account: ${inShort(disclosed, 12)}.`
      : opening,
    ...buildsSection(month),
    ...(leftOut.length > 0 ? ['## What this advisory leaves out', leftOut.join('\n')] : []),
  ];
}

export function monthDraft(month: Month, today: string, known: Product[] = []): Draft {
  const { id, inWords, flaws, releases } = month;
  const exploited = flaws.filter(({ isExploited }) => isExploited);
  const { records, added } = nameProducts(
    releases.map(({ release }) => ({ products: [productOf(release)], notes: [] })),
    known,
  );
  const count = counted(flaws.length, 'flaw');
  const head = frontmatter({
    title: `Microsoft’s ${inWords} Patch Tuesday: ${count}${exploited.length > 0 ? `, ${exploited.length} exploited` : ''}`,
    description: `The builds and KB numbers that fix ${count} in Microsoft’s products.${exploited.length > 0 ? ` Attackers already use ${inShort(idsOf(exploited), 3)}.` : ''}`,
    date: today,
    categories: ["CVE's"],
    draft: true,
    advisory: {
      vendor: 'Microsoft',
      products: releases.length > 0 ? [] : ['Microsoft products'],
      action: `Install Microsoft’s updates for ${inWords}, or later ones, then confirm each build number.`,
      vendorLink: `https://msrc.microsoft.com/update-guide/releaseNote/${id}`,
      vulnerabilities: flaws.map(flawKeys),
    },
    affected: releases.flatMap(({ rows }, index) =>
      rows.map((row) => ({
        ...row,
        device: records[index]?.products[0]?.rows[0]?.device,
        for: row.for.join(', '),
      })),
    ),
  });
  const notes = [
    ...sentencesOf([...month.notes, ...records.flatMap((record) => record.notes)]),
    'For CISA’s dates, run npm run kev.',
  ];
  const box = boxOf(
    notes,
    'Compare the builds with Microsoft’s Security Update Guide, then delete this box.',
  );
  const body = [...box, ...textOf(month)];
  const text = `${head}\n${body.join('\n\n')}\n`;
  if (Buffer.byteLength(text) > MAX_BYTES_WITH_FRONTMATTER)
    throw new Refusal(
      `Its ${count} do not fit in a file of ${MAX_BYTES_WITH_FRONTMATTER / 1024} KB. Fix: Import those that matter with --from-cve.`,
    );
  return {
    slug: `microsoft-patch-tuesday-${inWords.toLowerCase().replace(' ', '-')}`,
    text,
    flawIds: idsOf(flaws),
    notes,
    products: added,
  };
}
