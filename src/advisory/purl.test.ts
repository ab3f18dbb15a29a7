import { osvPackage } from '../formats/osv/package';
import { productsOf } from '../formats/osv/read-products';
import { packageKey, readPurl } from './purl';

test.each([
  ['npm', 'JSONStream'],
  ['npm', '@acme/widget'],
  ['Go', 'github.com/Acme/Widget/v2'],
  ['Maven', 'com.acme:widget'],
  ['Debian', 'libsigc++'],
  ['Debian:12', 'vim'],
  ['Ubuntu:22.04:LTS', 'vim'],
  ['Ubuntu:23.04', 'vim'],
  ['Alpine:v3.18', 'vim'],
  ['Rocky Linux:9', 'NetworkManager'],
])('%s %s keeps its name and release through a purl', (ecosystem, name) => {
  const [{ rows }] = productsOf([{ package: { ecosystem, name }, versions: ['1.0.0'] }], '', []);
  expect(osvPackage(rows[0].purl)).toMatchObject({ ecosystem, name });
});

test.each([
  ['deb/debian', 'bookworm debian-12 debian-12.5 Debian-Bookworm 12', '12'],
  ['deb/ubuntu', 'jammy ubuntu-22.04 ubuntu-22.04.3', '22.04'],
  ['rpm/rhel', 'rhel-9 redhat-9.4 el9', '9'],
  ['deb/debian', 'sid constructor', null],
])('in %s, each of "%s" is release %s', (start, spellings, release) => {
  for (const distro of spellings.split(' '))
    expect(readPurl(`pkg:${start}/vim?distro=${distro}`).release).toBe(release);
});

test('spellings of one package share a key, and two packages do not', () => {
  const keys = (...purls) => new Set(purls.map((purl) => packageKey(readPurl(`pkg:${purl}`)))).size;
  expect(keys('rpm/rhel/vim@9.0?distro=rhel-9', 'RPM/redhat/vim')).toBe(1);
  expect(keys('pypi/Acme_Widget', 'pypi/acme-widget@1')).toBe(1);
  expect(keys('npm/@types/a', 'npm/a', 'deb/debian/a', 'deb/ubuntu/a', 'deb/mint/a')).toBe(5);
});
