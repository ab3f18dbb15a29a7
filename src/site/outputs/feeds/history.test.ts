import fc from 'fast-check';
import { csafDocuments, csafProblems } from '../../../../tests/support/csaf';
import { exportsOf } from '../../../../tests/support/feeds';

const affected = [{ device: 'Widget', purl: 'pkg:npm/widget', affected: '< 2.0.0', fixed: '2.0.0' }];
const revised = (...days) => ({
  revisions: days.map((day) => ({ date: `2025-03-0${day}`, summary: 'Mended.' })),
});

test.each([
  [{}, ['1.0.0']],
  [{ updated: '2025-03-01' }, ['1.0.0', '1.1.0']],
  [{ updated: '2025-03-02' }, ['1.0.0', '1.1440.0']],
  [{ advisory: revised(1, 1) }, ['1.0.0', '2.0.0', '3.0.0']],
  [{ updated: '2025-03-02', advisory: revised(2) }, ['1.0.0', '2.0.0', '2.1.0']],
  [{ updated: '2025-03-02', advisory: revised(3, 4) }, ['1.0.0', '1.1440.0', '2.0.0', '3.0.0']],
  [{ updated: '2025-03-04 01:00', advisory: revised(3) }, ['1.0.0', '2.0.0', '2.1500.0']],
])('%j has the versions %j', async (keys, numbers) => {
  const [text] = csafDocuments(await exportsOf({ a: keys }));
  const { version, revision_history } = JSON.parse(text).document.tracking;
  expect(revision_history.map(({ number }) => number)).toEqual(numbers);
  expect(version).toBe(numbers.at(-1));
});

test('each edit moves the date and the version in every format, whether a day or a time is typed', async () => {
  const edit = fc.record({
    key: fc.constantFrom('revision', 'revision', 'updated', 'withdrawn'),
    hoursLater: fc.constantFrom(1, 1, 2, 20),
    hasTime: fc.boolean(),
  });
  const documents = [];
  const stateOf = async (keys) => {
    const files = await exportsOf({ a: keys });
    const [text] = csafDocuments(files);
    documents.push(text);
    const { version, current_release_date } = JSON.parse(text).document.tracking;
    const dates = [
      current_release_date,
      /<entry>.*<updated>(.*?)</.exec(files['/feed.xml'])[1],
      /,"(.*)"/.exec(files['/.well-known/csaf/changes.csv'])[1],
      JSON.parse(files['/osv/npm/x_a-CVE-2030-1000.json']).modified,
    ].map(Date.parse);
    expect(new Set(dates).size).toBe(1);
    const { published, withdrawn = published } = JSON.parse(files['/osv/npm/x_a-CVE-2030-1000.json']);
    expect(withdrawn >= published).toBe(true);
    return { version, date: dates[0] };
  };
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(edit, { maxLength: 5 }),
    async (hasTime, edits) => {
      let clock = Date.parse('2025-03-01T09:00Z');
      const typed = (withTime) => new Date(clock).toISOString().slice(0, withTime ? 16 : 10);
      const keys = { date: typed(hasTime), affected, advisory: { revisions: [] } };
      let before = await stateOf(keys);
      for (const { key, hoursLater, hasTime } of edits) {
        if (keys.advisory.withdrawn) break;
        clock += hoursLater * 3_600_000;
        // A second `updated` on one day needs a time, or the file would not differ.
        if (key === 'updated') keys.updated = typed(hasTime || keys.updated?.startsWith(typed(false)));
        else if (key === 'withdrawn') keys.advisory.withdrawn = { date: typed(hasTime), reason: 'Wrong.' };
        else keys.advisory.revisions.push({ date: typed(hasTime), summary: 'Mended.' });
        const after = await stateOf(keys);
        expect(after.date).toBeGreaterThan(before.date);
        expect(after.version.localeCompare(before.version, 'en', { numeric: true })).toBe(1);
        before = after;
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
  expect(csafProblems(documents.slice(-25))).toEqual([]);
});
