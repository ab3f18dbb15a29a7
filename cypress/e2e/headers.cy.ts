const PAGES = [
  '/',
  '/contact',
  '/blog',
  '/blog/plain-blog',
  '/services/cloud-security-in-chennai',
  '/no/such/page',
];

for (const path of PAGES) {
  it(`${path} is locked down, and runs under its policy without a cookie`, () => {
    cy.request({ url: path, failOnStatusCode: false }).then(({ status, headers, body }) => {
      expect(status).to.equal(path.startsWith('/no/') ? 404 : 200);
      expect(headers['content-security-policy']).to.contain("frame-ancestors 'none'");
      expect(headers['strict-transport-security']).to.match(/max-age=\d{8}/);
      expect(headers['x-content-type-options']).to.equal('nosniff');
      expect(headers['referrer-policy']).to.equal('strict-origin-when-cross-origin');
      expect(headers['permissions-policy']).to.contain('camera=()');
      expect(/script-src [^;]*/.exec(body)?.[0])
        .to.contain("'sha256-")
        .and.not.to.contain("'unsafe");
    });
    cy.visitHydrated(path, { failOnStatusCode: false });
    cy.getAllCookies().should('be.empty');
  });
}

it('the policy stops an injected script', () => {
  cy.visitHydrated('/');
  cy.document().then((page) => {
    page.body.append(Object.assign(page.createElement('script'), { textContent: 'window.injected = true' }));
  });
  cy.expectProblem(/script-src-elem blocked inline/);
  cy.window().should('not.have.property', 'injected');
});

it('serves a security.txt that expires within a year', () => {
  cy.request('/.well-known/security.txt').then(({ headers, body }) => {
    expect(headers['content-type']).to.equal('text/plain; charset=utf-8');
    expect(body).to.match(/^Contact: mailto:/);
    const days = (Date.parse(/^Expires: (.*)$/m.exec(body)![1]!) - Date.now()) / 86_400_000;
    expect(days).to.be.within(1, 365);
  });
});

it('the function answers other methods itself, in JSON', () => {
  cy.request({ url: '/api/v1/send-mail', failOnStatusCode: false }).then(({ status, headers, body }) => {
    expect([status, headers.allow, headers['cache-control']]).to.deep.equal([405, 'POST', 'no-store']);
    expect(body.message).to.contain('POST');
  });
});

export {};
