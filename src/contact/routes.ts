export const SCOPE_ROUTE = '/scope';
export const CONTACT_FORM_ID = 'contactForm';
/** Opens the contact page with its form in view, on any screen. */
export const CONTACT_FORM_HREF = `/contact#${CONTACT_FORM_ID}`;
