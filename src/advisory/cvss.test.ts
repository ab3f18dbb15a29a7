import { advisory, CRITICAL, flaw, HIGH_V4 } from '../../tests/support/advisory';
import { rateVector, vectorProblem } from './cvss';
import { highestSeverity, severityOf } from './severity';

const V3 = CRITICAL.vector;
const V4 = HIGH_V4.vector;

test.each([
  [V3, 9.8, 'Critical', 8],
  [V3.replace('3.1', '3.0'), 9.8, 'Critical', 8],
  ['CVSS:3.1/AV:L/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H/E:F/RL:O/RC:C', 7.8, 'High', 8],
  [`${V3}/MAV:P/CR:L`, 9.8, 'Critical', 8],
  ['CVSS:3.1/A:N/I:N/C:N/S:U/UI:N/PR:N/AC:L/AV:N', 0, 'None', 8],
  [V4, 8.6, 'High', 11],
  [`${V4}/E:U/MSI:S/U:Amber`, 8.6, 'High', 11],
  ['CVSS:4.0/AV:A/AC:H/AT:P/PR:H/UI:N/VC:H/VI:H/VA:H/SC:L/SI:L/SA:H', 8.7, 'High', 11],
])('%s has the base score %d', (vector, score, severity, metrics) => {
  const rating = rateVector(vector);
  expect(rating).toMatchObject({ vector, score, severity });
  expect(rating.explanation).toHaveLength(metrics);
});

test('explains a vector in plain words', () => {
  expect(CRITICAL.explanation).toContainEqual({
    metric: 'Privileges required',
    meaning: 'No account is needed',
  });
});

test.each([
  [V3.replace('/UI:N', ''), 'the metric UI is missing'],
  [V3.replace('3.1', '4.0').replace(/\/S:U.*/, ''), 'the metrics AT, VC, VI, VA, SC, SI, SA are missing'],
  [`${V3}/AV:L`, 'the metric AV is repeated'],
  [`${V3}/AT:N`, 'CVSS 3.1 has no metric AT'],
  [V3.replace('AV:N', 'AV:X'), 'AV cannot be X (its values are N, A, L, P)'],
  [V4.replace('SI:N', 'SI:S'), 'SI cannot be S'],
  [`${V3}/`, 'a slash with no metric'],
  [V3.replace('/PR', ' PR'), '"AC:L PR:N" is not a metric'],
  ['AV:N/AC:L/Au:N/C:P/I:P/A:P', 'CVSS 2.0'],
  [V3.slice(9), 'must start with'],
  [V3.replace('3.1', '3.2'), 'must start with'],
])('%s is refused: %s', (vector, problem) => {
  expect(vectorProblem(vector)).toContain(problem);
  expect(() => rateVector(vector)).toThrow(problem);
});

test('severity changes at the edges of the CVSS scale', () => {
  const severities = [0, 0.1, 3.9, 4, 6.9, 7, 8.9, 9].map(severityOf).join(' ');
  expect(severities).toBe('None Low Low Medium Medium High High Critical');
});

test('an advisory is as severe as its worst scored flaw', () => {
  const vulnerabilities = [flaw({ rating: HIGH_V4 }), flaw(), flaw({ rating: CRITICAL })];
  expect(highestSeverity(advisory({ vulnerabilities }))).toBe('Critical');
  expect(highestSeverity(advisory())).toBeNull();
});
