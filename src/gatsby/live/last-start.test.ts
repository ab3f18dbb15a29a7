import { nodeId } from '../../site/plan/pages';
import { keptFromLastStart } from './last-start';

test('a file is known again only if all its nodes are from one reading', () => {
  const page = (file, contentDigest) => ({ id: nodeId({ file }), internal: { contentDigest } });
  const outline = (file, meta) => ({ id: file, file, meta, internal: { contentDigest: 'new' } });
  const pages = [page('whole', 'new'), page('half-written', 'old')];
  const outlines = [
    outline('whole', {}),
    outline('refused', null),
    outline('half-written', {}),
    outline('lost', {}),
  ];
  const touched = [];

  const known = keptFromLastStart({
    actions: { touchNode: (node) => touched.push(node) },
    getNode: (id) => pages.find((node) => node.id === id),
    getNodesByType: () => outlines,
  });

  expect([...known]).toEqual([
    ['whole', { stamp: 'new', nodes: [pages[0], outlines[0]] }],
    ['refused', { stamp: 'new', nodes: [outlines[1]] }],
  ]);
  expect(touched).toEqual([pages[0], outlines[0], outlines[1]]);
});
