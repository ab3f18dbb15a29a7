/** @jest-environment jsdom */
import { highlightFirst } from './highlight';

const HTML =
  '<nav>Send</nav><p>İ: send the <strong>SQL and</strong>\n<a href="/">values</a> in C++ (x86). Send.</p>' +
  '<p>It’s one<br>two</p><details><summary>Q</summary><p>folded</p></details>';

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
])('%j marks %j', (query, expected) => expect(search(query).marks).toEqual(expected));

test('clearing restores the text', () => {
  search('the sql and val').found.clear();
  expect(document.body.innerHTML).toBe(HTML);
});

test('a match unfolds the answer that holds it', () => {
  search('folded');
  expect(document.querySelector('details').open).toBe(true);
});
