import fc from 'fast-check';
import { article, read } from '../../../tests/support/content';

const body = (text) => read(article(text));

const AS_TYPED = [
  '*.php* files',
  '*ptr in 2.*',
  'Search the logs for *admin*.',
  'Wildcards such as *Admin* are allowed',
  'Use the *admin* wildcard',
  'Get-ADUser -Filter "*Svc*"',
  'dir /s *pass*',
  'Alert on *sekurlsa::*',
  'Delete *.* there',
  '$krb5tgs$23$*user$realm$spn*$abc',
  '\\\\server\\share',
  '..\\..\\windows',
  '^a\\.example$',
  'C:\\Temp\\_a\\*.exe and HKLM\\Software\\{1}',
  'client <-- TLS --> server',
  'width*height*4, 2**32 and 2**64, a*b and c*d',
  'Versions 2.*, 3.* and 4.0.* are open',
  'cpe:2.3:a:acme:widget:2.4:*:*:*:*:*:*:*',
  'Accept: */* at */5 * * * *',
  '"*.a.example" and "*.b.example", *.php or *.jsp',
  'COUNT(*) and COUNT(*), a.*, b.*',
  'int *p, char* q and (void*)x',
  '(&(cn=*admin*)(mail=*)), /api/*/users/*/keys, **/*.js and **/vendor/**',
  '4111********1111, j***@example, 192.168.*.*, ****1234 and AKIA****',
  '"*" or "*", s3:* and iam:*, ^.*$ and (.*)',
  '*nix builds of 2.*',
  "**pp, 'a*' and 'b*'",
  '_f_(x) and x=_y_',
  '> R81.10',
  'widget@v2.beta',
  '/**/UNION/**/SELECT/**/',
  '__proto__, __init__.py, a.__x__.b, $_.Name -eq $_.Id and /_vti_bin_/',
  '* * * * * root run',
  '* */2 * * * curl',
  '>= 2.4.1',
  '>3.0',
  '> 5.0, < 6',
  'It cost $5 and then $6, $5-$10, US$5, 5$ or 6$, $5 (or 10$)',
  '$HOME/$USER, $PATH:$HOME, $a$b, ${IFS}cat${IFS}, $(id)$(x), "$a"/"$b", $x[$i], $$ and $$',
  '$2y$10$abc, the $2a$ and $1$ prefixes, ADMIN$ and C$, Outer$Inner$1',
  'hxxp://www.bad.example/c and hXXps[://]www.bad.example/d and h**p://www.bad.example',
  'drop@mail.bad[.]example, http://bad(.)example/k, www.bad.co [dot] uk, https://bad.example/a[.]php',
  'hxxp://bad.example/?u=https://www.good.example/ and <hxxp://bad.example>',
  'widget@2.5.0-rc.one, widget@2.x, @acme/core@3.0.0-beta, git@git.example:a/b.git and <user@host>',
  'for %%i in (a) do %%i, %%1833, [[ -f x ]], [[Prototype]], [^a-z], a[i][j]',
  '{% import os %}, /verify/{code}, a == b == c, **kwargs, **args',
  ':::80 and fe80::1',
];

test.each(AS_TYPED)('%s is shown as typed', async (text) => {
  expect(await body(text)).toMatchObject({ html: `<p>${text.replaceAll('<', '&lt;')}</p>`, problems: [] });
});

test.each([
  [
    '*a* **b** ***c*** _d_ __e f__',
    '<em>a</em> <strong>b</strong> <em><strong>c</strong></em> <em>d</em> <strong>e f</strong>',
  ],
  [
    '**4.0.* only**, **Block *.a.example**',
    '<strong>4.0.* only</strong>, <strong>Block *.a.example</strong>',
  ],
  ['*only 2.* is open* and *Figure 1.*', '<em>only 2.* is open</em> and <em>Figure 1.</em>'],
  [
    '**R**emote, **/etc/passwd**, *a*/*b*',
    '<strong>R</strong>emote, <strong>/etc/passwd</strong>, <em>a</em>/<em>b</em>',
  ],
  ['- >= 2.0\n- > 3.0 on Linux\n- *', '<li>>= 2.0</li><li>> 3.0 on Linux</li><li>*</li>'],
  ['> Fixed in\n> 2.4.1\n> >= 3', '<p>Fixed in\n2.4.1\n>= 3</p>\n</blockquote>'],
  ['_Source: https://a.example/_', '</a></em>'],
  ['> 90% of hosts', '<blockquote>'],
  ['* 0 0 * * * run', '<li>0 0 * * * run</li>'],
  [
    '##\u00a0A\n\u00a0\n-\u00a0b\u00a0c\n\n\u200b1.\u00a0d',
    '<h2 id="a">A</h2><ul><li>b\u00a0c</li></ul><ol><li>d</li></ol>',
  ],
  ['```\n-\u00a0a\n```\u00a0\nb', '-\u00a0a\n</code></pre><p>b</p>'],
  ['a</br>b', 'a<br/>b'],
  ['1\\. a \\- C:\\\\Windows\\\\x a\\_b \\[1\\]', '1. a - C:\\Windows\\x a_b [1]'],
  ['www.bad.example\\[.\\]com', '<p>www.bad.example[.]com</p>'],
  ['[A report on bad[.]example](https://a.example/bad.example)', '<a href="https://a.example/bad.example">'],
  [
    'https://a.example a@163.example',
    '<a rel="nofollow" href="https://a.example">https://a.example</a> <a rel="nofollow" href="mailto:',
  ],
  [
    '<https://a.example> [b](https://b.example)',
    '<a href="https://a.example">https://a.example</a> <a href="https://b.example">',
  ],
])('%j is shown as meant', async (text, expected) => {
  expect(await body(text)).toMatchObject({ html: expect.stringContaining(expected), problems: [] });
});

test.each([
  'The *admin* account is *not* locked, and *root* is.',
  'The wildcard does *not* match, and the filter matches *exactly* one.',
  'A flaw named *Heartbleed*, like *Stuxnet*, in *libssl*. This pattern is *common*.',
  'Wildcards are refused. The *attacker* searches for *other accounts*.',
  'Two `id`s, `a`/`b`, and `` ` `` itself',
  'Versions &lt; 2.4 and &gt;= 2.0, R&amp;D, &quot;a&quot;, it&#39;s, 5&nbsp;GB &copy;',
  'It is encoded as `&lt;`, &amp;lt; or \\&lt;, as in <code>&lt;b&gt;</code>',
  'One<br>two, and the payload is <b>not</b> run',
  'A heading\n---',
])('%j is ordinary Markdown, and gets no warning', async (text) => {
  expect((await body(text)).problems).toEqual([]);
});

const WARNED = [
  ['```sh\ngrep a\n\nText', /never closed/],
  ['```sh\na\n\nText\n\n```js\nb\n```', /still open.*line 13/],
  ['Write %% for the sign', /Obsidian comment/],
  ['<!--#exec cmd="ls" -->', /is not shown/],
  ['See [[other-page]].', /wiki link.*\[text\]\(address\)/],
  ['![[shot.png]]', /Obsidian embed/],
  ['![Login](./login page.png)', /spaces between < and >/],
  ['A claim[^1]', /no definition/],
  ['+---+---+\n| a | b |\n+===+===+', /grid table/],
  ['------- -------', /Pandoc table/],
  ['| a | b |\n| --- |\n| c | d |', /not a whole table/],
  ['a\tb\nc\td', /tabs/],
  ['||a||b||\n|c|d|', /Jira table/],
  ['h2. Impact', /heading/],
  ['{code:java}', /Jira/],
  ['<https://a.example|text>', /Slack link/],
  ['{{< figure src="a.png" >}}', /Hugo/],
  ['{% highlight js %}', /Jekyll/],
  ['[text]{.underline}', /attributes/],
  ['[a](/about){width="5in"\nheight="2in"}', /attributes/],
  ['!!! note "Title"', /callout.*\[!NOTE\]/],
  ['• one\n• two', /bullet/],
  ['**Note: **text', /bold/],
  ['invoice\u202efdp.exe', /reverses/],
  ['<Testimonial name="A">\nText\n</Testimonial>', /<Testimonial> is not a component/],
  ['<YouTube id="a" />', /not a component/],
  ['<aside>\nText\n</aside>', /not a component/],
  ['Obfuscated as i`e`x', /drops its backticks/],
  ['Append ;`whoami`', /drops its backticks/],
  ['The response holds &lt;script&gt;', /encoded.*"&lt;script".*backticks/],
  ['A quote is escaped as &#39;', /encoded/],
  ['It is encoded twice, as &amp;lt;', /encoded/],
  ['invoice&#x202e;fdp.exe', /encoded/],
  ['The <hr> tag is allowed', /HTML takes effect/],
  ['Send "><u>test</u>', /HTML takes effect/],
  ['The payload <b>x</b> is reflected', /HTML takes effect/],
  ['Close it with <!--> first', /is not shown/],
  ["sed 's/\\./_/g'", /backslash/],
  ['# nmap -sV host', /heading/],
  ['__custom__', /as emphasis/],
  ['> 2.4.1 is affected', /quotation/],
  ['* * * * *', /cron/],
  ['C:\\Temp\\\nnext', /line break/],
  ['\\(x^2\\)', /formula/],
  ['&#106;avascript', /encoded/],
  ['- old\n+ new', /diff/],
  ['http://192.0.2.1/a', /bare IP/],
  ['[a](http://0xc0000201/)', /bare IP/],
  ['<a href="//[2001:db8::1]/">a</a>', /bare IP/],
  ['[hxxp://bad[.]example](http://bad.example)', /defanged/],
];

test.each(WARNED)('%j gets a warning', async (text, message) => {
  const { problems } = await body(`\n${text}`);
  expect(problems).toEqual([
    expect.stringMatching(new RegExp(`^blog/a.mdx:8: warning: .*${message.source}`)),
  ]);
});

test.each([
  ['a[^1]\n\n[^1]: b\n[^1]: c', /:10: warning: .*defined twice/],
  ['HTTP/1.1 200 OK\nServer: a\n---', /:9: warning: .*makes a heading/],
  ['> a\n>= 2.0', /:8: warning: .*quotation/],
])('%j gets a warning at the later line', async (text, message) => {
  expect((await body(text)).problems).toEqual([expect.stringMatching(message)]);
});

test.each([
  '[bad[.]example](http://bad.example)',
  '[bad[.]example][a]\n\n[a]: http://bad.example',
  '<a href="http://bad.example">bad[.]example</a>',
])('%j is not a link', async (typed) => {
  const { html, text, problems } = await body(typed);
  expect(html).not.toContain('href');
  expect([text, problems]).toEqual(['bad[.]example', [expect.stringMatching(/:7: warning: .*defanged/)]]);
});

test('a list keeps numbers that Markdown would change, and a table keeps the words after a stray pipe', async () => {
  expect((await body('22. SSH\n443. TLS')).html).toContain('<li value="22">SSH</li><li value="443">TLS</li>');
  expect((await body('1. a\n1. b')).html).not.toContain('value');
  expect((await body('| Run |\n|-|\n| ps | grep a |')).html).toContain('<td>ps | grep a</td>');
});

test("other tools' syntax is welcome in code", async () => {
  const fences = WARNED.map(([text]) => `~~~~\n${text}\n~~~~`);
  expect((await body(fences.join('\n\n'))).problems).toEqual([]);
});

test('no visible character of security prose disappears without a warning', async () => {
  const name = fc.constantFrom('a', 'len', 'width', 'admin', 'node_id', 'X9');
  const version = fc.constantFrom('2', '2.4', '10.0.1', '3.0.0-rc1', 'v1.2');
  const fill = (slot, ...templates) =>
    fc
      .tuple(fc.constantFrom(...templates), slot, slot)
      .map(([text, a, b]) => text.replace('①', a).replace('②', b));
  const term = fc.oneof(
    fc.constantFrom(
      'the',
      'flaw',
      'in',
      'and',
      '*',
      '*/*',
      '*/5',
      '"*"',
      '(.*)',
      'COUNT(*)',
      'char*',
      '__proto__',
    ),
    fill(version, '①.*', '>=①', '>= ①', '> ①', '<①', '①~②', '^①', 'pkg@①', '$①', 'cpe:2.3:a:b:①:*:*'),
    fill(
      name,
      '①*②',
      '①*②*4',
      '①**2',
      '*.①.example',
      '*.①',
      '/①/*',
      '/①/*/②',
      '①:*',
      '①=*',
      '**/①',
      '①_②',
      '__①__',
    ),
    fill(
      name,
      '$①',
      '$_.①',
      '${①}',
      '$①/$②',
      '%①%',
      '{{①}}',
      '①[②]',
      'Map<K, ①>',
      'hxxp://www.①[.]example/②',
    ),
    fill(name, 'C:\\①\\*', 'C:\\①\\_②', '\\\\①\\②', '..\\..\\①', '①\\.②', '&#x41;①', '①|②', '~/①', '#①'),
  );
  const word = fc.tuple(term, fc.constantFrom('', '', ',', '.', ';')).map((parts) => parts.join(''));
  const sentence = fc.array(word, { minLength: 2, maxLength: 6 }).map((words) => words.join(' '));
  const visible = (text) => text.replace(/\s/g, '');
  let unwarned = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('', '- ', '1. ', '## '), sentence, async (marker, typed) => {
      // A line that starts with "* " or "> " and goes on as prose is a bullet or a quotation.
      fc.pre(!/^(?:\* |> v?\d+\W* )/.test(typed));
      const { text, problems } = await body(marker + typed);
      if (problems.length > 0) return;
      unwarned++;
      expect(visible(text)).toBe(visible(typed));
    }),
    { seed: 13, numRuns: 600 },
  );
  // Warning of everything would pass too.
  expect(unwarned).toBeGreaterThan(250);
});
