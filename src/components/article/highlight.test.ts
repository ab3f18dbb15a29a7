/** @jest-environment jsdom */
import { highlightFirst } from './highlight';

const HTML =
  '<nav>Send</nav><p>İ: send the <strong>SQL and</strong>\n<a href="/">values</a> in C++ (x86). Send.</p>' +
  '<p>It’s one<br>two</p><details><summary>Q</summary><p>folded</p></details>' +
  '<p>CVE-2030-4123, CVE\u20112030\u201155\u00ad55 and ACME 2030 001</p>';

function search(query) {
  document.body.innerHTML = HTML;
  const found = highlightFirst(document.body, query);
  return { found, marks: [...document.querySelectorAll('mark')].map((mark) => mark.textContent) };
}

test.each([
  ['SEND', ['send']],
  ['the sql and val', ['the ', 'SQL and', '\n', 'val']],
  ['c++ (', ['C++ (']],
  ["it's one two", ['It’s one', 'two']],
  ['Send.It', []],
  ['.*', []],
  ['\u200b', []],
  ['cve 2030 4123', ['CVE-2030-4123']],
  ['CVE\u20112030\u20134123', ['CVE-2030-4123']],
  ['CVE - 2030 - \u200b4123', ['CVE-2030-4123']],
  ['cve20304123', ['CVE-2030-4123']],
  ['CVE-2030-5555', ['CVE\u20112030\u201155\u00ad55']],
  ['acme-2030-001', ['ACME 2030 001']],
  ['CVE-2030-9999', []],
])('%j marks %j', (query, expected) => expect(search(query).marks).toEqual(expected));

test('clearing restores the text', () => {
  search('the sql and val').found.clear();
  expect(document.body.innerHTML).toBe(HTML);
});

test('a match unfolds the answer that holds it', () => {
  search('folded');
  expect(document.querySelector('details').open).toBe(true);
});
