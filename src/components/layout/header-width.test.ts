import { headerWidths } from './header-width';

const foldsBelow = (labels) => headerWidths(labels.map((label) => ({ label, href: '/' }))).foldsBelow;
const USUAL = ['Home', 'About Us', 'Services', 'Blog', 'Advisories'];

test('the usual menu folds below 960 px', () => expect(foldsBelow(USUAL)).toBe(960));

test('eight links need more, and fit in 1280 px', () => {
  const width = foldsBelow([...USUAL, 'Compliance', 'Sample Report', 'Careers']);
  expect(width).toBeGreaterThan(1100);
  expect(width).toBeLessThan(1280);
});

test('a menu that is wider than the page is folded on every screen', () => {
  expect(foldsBelow([...USUAL, ...USUAL, ...USUAL])).toBeGreaterThan(8000);
});
