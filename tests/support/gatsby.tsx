/** What components take from Gatsby, whose browser half runs only inside its own bundle. Cypress covers the real one. */
export const graphql = () => undefined;

export const navigate = () => undefined;

export function Link({ to, ...rest }) {
  return <a href={to} {...rest} />;
}
