const SENT = 'Thanks for your message. Email sent successfully!';
const FIELDS = ['Your Full Name', 'Your Email', 'Subject', 'Write Message'];

const field = (placeholder: string) => cy.get(`[placeholder="${placeholder}"]`);
const button = () => cy.get('form button[type=submit]');
const toast = () => cy.get('.Toastify__toast');
const inbox = (subject: string) =>
  cy
    .request(`${Cypress.env('INBOX_URL')}/messages.json`)
    .then(({ body }) => body.filter((mail: { subject: string }) => mail.subject === subject));

let values: string[];

function fill() {
  FIELDS.forEach((placeholder, index) => field(placeholder).type(values[index]!, { delay: 0 }));
}

function expectValues(expected = values) {
  FIELDS.forEach((placeholder, index) => field(placeholder).should('have.value', expected[index]));
  cy.location('search').should('equal', '');
}

function expectFailure(text: string, outcome = 'was not sent') {
  cy.get('form [role=status]').should('contain', outcome);
  toast().should('have.text', text);
  expectValues();
  button().should('be.enabled');
  cy.get('form a[href^="mailto:"]:visible').should('have.length', 1);
}

beforeEach(() => {
  values = ["கவிதா O'Brien", 'a+b@example.co.in', `சோதனை ${Date.now()}`, 'வணக்கம் 🔐\n<b>Second line</b>'];
});

describe('sending', () => {
  it('reaches the inbox once, intact, after client-side navigation and a double click', () => {
    cy.visitHydrated('/');
    cy.window().then((page) => Object.assign(page, { sameDocument: true }));
    cy.get('header a[href="/contact"]:visible').first().click();
    fill();
    button().dblclick();
    toast().should('have.text', SENT);
    expectValues(['', '', '', '']);
    cy.window().should('have.property', 'sameDocument');
    inbox(values[2]!).should((mails) => {
      expect(mails).to.have.length(1);
      expect(mails[0].replyTo).to.deep.equal([{ name: values[0], address: values[1] }]);
      expect(mails[0].text).to.contain(values[3]);
    });
    cy.reload().get('html[data-hydrated]');
    expectValues(['', '', '', '']);
  });

  it('dims the button while sending, and retries with a fresh token', () => {
    // The first attempt spends its token at the real function.
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    cy.intercept({ url: '/api/v1/send-mail', times: 1 }, (request) =>
      request.continue(async (response) => {
        await held;
        response.send(502, { message: 'No.' });
      }),
    );
    cy.visitHydrated('/contact');
    fill();
    button().click();
    button().should('have.text', 'Sending...').and('be.disabled').and('have.css', 'opacity', '0.6');
    cy.then(() => release());
    expectFailure('Error sending email: No.');
    toast().click();
    toast().should('not.exist');
    button().click();
    toast().should('have.text', SENT);
    cy.get('form a[href^="mailto:"]:visible').should('not.exist');
  });

  it('gives the focus back to the button, which was disabled meanwhile', () => {
    cy.intercept('/api/v1/send-mail', { statusCode: 200, body: {}, delay: 300 });
    cy.visitHydrated('/contact');
    fill();
    button().focus().type('{enter}');
    toast().should('have.text', SENT);
    cy.document().should((page) => expect(page.activeElement?.textContent).to.equal('Send Message'));
  });
});

describe('a failure keeps the text', () => {
  const submit = () => {
    cy.visitHydrated('/contact');
    fill();
    button().click();
  };

  it('when the function refuses the token', () => {
    cy.intercept('/api/v1/send-mail', (request) => void (request.body.token = 'made-up'));
    submit();
    expectFailure('Error sending email: The spam check did not pass. Please try again.');
    inbox(values[2]!).should('have.length', 0);
  });

  it("on the platform's empty 429", () => {
    cy.intercept('/api/v1/send-mail', { statusCode: 429, body: '' });
    submit();
    expectFailure('Error sending email: Too many messages. Please wait a minute and try again.');
  });

  it('when the network fails', () => {
    cy.intercept('/api/v1/send-mail', { forceNetworkError: true });
    submit();
    expectFailure('Something went wrong!', 'may have arrived');
  });

  it('when the captcha is blocked, and sends once it is back', () => {
    let blocked = true;
    cy.intercept('**/recaptcha.js*', (request) => (blocked ? request.reply(404) : request.continue()));
    submit();
    expectFailure('Recaptcha not loaded');
    inbox(values[2]!).should('have.length', 0);
    cy.then(() => (blocked = false));
    button().click();
    toast().should('contain.text', SENT);
  });
});

describe('a message that may have arrived', () => {
  const expectIds = (mails: number, ids: number) =>
    inbox(values[2]!).should((found) => {
      expect(found).to.have.length(mails);
      expect(new Set(found.map((mail: { messageId: string }) => mail.messageId)).size).to.equal(ids);
    });

  it('says so when the reply is lost. Its retry has the same id, and the same words sent afresh do not', () => {
    cy.intercept({ url: '/api/v1/send-mail', times: 1 }, (request) =>
      request.continue((response) => response.send(504, 'Gateway Timeout')),
    );
    cy.visitHydrated('/contact');
    fill();
    button().click();
    expectFailure(
      'Error sending email: The server did not confirm your message (status 504).',
      'may have arrived',
    );
    field('Subject').type('{enter}');
    toast().should('have.text', SENT);
    field('Subject').blur();
    cy.get('form [role=status]').should('be.empty');
    expectIds(2, 1);
    cy.get('form [aria-invalid=true]').should('not.exist');
    fill();
    button().click();
    expectValues(['', '', '', '']);
    expectIds(3, 2);
  });

  it('says so after a reload during sending', () => {
    const reply = { isHeld: false };
    cy.intercept({ url: '/api/v1/send-mail', times: 1 }, (request) =>
      request.continue((response) => {
        reply.isHeld = true;
        response.setDelay(15_000);
      }),
    );
    cy.visitHydrated('/contact');
    fill();
    button().click();
    cy.wrap(reply).should('have.property', 'isHeld', true);
    cy.reload();
    cy.get('form [role=status]').should('contain', 'may have arrived');
    expectValues();
    button().click();
    toast().should('have.text', SENT);
    expectIds(2, 1);
  });
});

describe('the subject', () => {
  function enquireFrom(path: string, link: string) {
    cy.visitHydrated(path);
    cy.contains('main a', link).click();
    cy.location('pathname').should('equal', '/contact');
    cy.get('html[data-hydrated]');
  }

  it('comes from the last service or article, until the visitor has a draft', () => {
    enquireFrom('/services/cloud-security-in-chennai', 'Contact us');
    expectValues(['', '', 'Enquiry: Cloud Security', '']);
    enquireFrom('/blog/components', 'May I Help You ?');
    cy.request('/blog/components').then(({ body }) =>
      expectValues(['', '', `Enquiry: ${Cypress.$(body).find('h1').text()}`, '']),
    );
    field('Subject').clear().type('My own');
    enquireFrom('/services/iot-details-in-chennai', 'Contact us');
    expectValues(['', '', 'My own', '']);
  });

  it('follows the last service when only a name has been typed', () => {
    enquireFrom('/services/cloud-security-in-chennai', 'Contact us');
    field('Your Full Name').type('Asha');
    enquireFrom('/services/iot-details-in-chennai', 'Contact us');
    expectValues(['Asha', '', 'Enquiry: IoT Security', '']);
  });
});

describe('text survives', () => {
  it('a reload', () => {
    cy.visitHydrated('/contact');
    fill();
    cy.reload().get('html[data-hydrated]');
    expectValues();
  });

  it('being typed, and submitted, before hydration', () => {
    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    cy.intercept('/page-data/contact/page-data.json*', () => held);
    cy.visit('/contact');
    fill();
    field('Subject').type('{enter}');
    cy.get('html').should('not.have.attr', 'data-hydrated');
    cy.then(() => release());
    cy.get('html[data-hydrated]');
    expectValues();
    button().click();
    toast().should('have.text', SENT);
    inbox(values[2]!).should('have.length', 1);
  });
});

describe('third parties', () => {
  const captchaScript = () => cy.get('script[src*="recaptcha"]');

  it('the captcha loads on the first touch, and does not follow the visitor to another page', () => {
    cy.visitHydrated('/contact');
    captchaScript().should('not.exist');
    field('Subject').focus();
    cy.window().should('have.property', 'grecaptcha');
    cy.get('footer a[href="/privacy-policy"]').first().click();
    cy.location('pathname').should('equal', '/privacy-policy');
    captchaScript().should('not.exist');
    cy.window().should((page) => expect(page.grecaptcha).to.equal(undefined));
    cy.go('back');
    field('Subject').focus();
    cy.window().its('grecaptcha.execute').should('be.a', 'function');
  });

  it('the map loads under the policy of another page', () => {
    cy.visitHydrated('/about');
    cy.get('header a[href="/contact"]:visible').first().click();
    cy.get('iframe[title^="Map"]').scrollIntoView().should('have.css', 'height', '650px');
    cy.wait('@map');
    cy.contains('[aria-label=Location] a', 'Get directions').should('be.visible');
  });

  for (const [signal, value] of Object.entries({ doNotTrack: '1', globalPrivacyControl: true })) {
    it(`the map waits for a click under ${signal}`, () => {
      cy.visitHydrated('/contact', {
        onBeforeLoad: (page) => void Object.defineProperty(page.navigator, signal, { value }),
      });
      cy.contains('button', 'Show the map').as('show');
      cy.get('iframe').should('not.exist');
      cy.get('@show').click();
      cy.wait('@map');
    });
  }
});

export {};
