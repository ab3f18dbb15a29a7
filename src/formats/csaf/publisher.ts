export interface Publisher {
  category: 'other' | 'discoverer';
  name: string;
  /** The site's address. */
  namespace: string;
  contact_details: string;
}
