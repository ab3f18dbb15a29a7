import type { GatsbyNode } from 'gatsby';

const DOCUMENT = `route: String! title: String! description: String! headings: [Heading!]! body: JSON!`;

/** Nothing is inferred, so a query works whatever the content holds and every value stays as typed. */
const TYPES = /* GraphQL */ `
  type Picture { src: String! srcSet: String width: Int height: Int }
  type Heading { id: String! text: String! depth: Int! }
  type Action { label: String! href: String! }
  type AffectedRow { device: String! affected: String! fixed: String! }
  type TimelineRow { date: String! event: String! }
  type MetricMeaning { metric: String! meaning: String! }
  type Rating { vector: String! version: String! score: Float! severity: String! explanation: [MetricMeaning!]! }
  type Vulnerability {
    cve: String! title: String cwe: [String!]! rating: Rating scoredBy: String
    kevAdded: String kevDue: String link: String
  }
  type Advisory {
    vendor: String! products: [String!]! action: String vendorLink: String patchLink: String
    vulnerabilities: [Vulnerability!]!
  }
  type Card {
    route: String! title: String! description: String! date: String!
    categories: [String!]! cves: [String!]! severity: String picture: Picture!
  }

  type Article implements Node @dontInfer {
    ${DOCUMENT}
    date: String! updated: String categories: [String!]! author: String draft: Boolean! button: Boolean!
    cover: String socialCard: String
    affected: [AffectedRow!]! timeline: [TimelineRow!]! advisory: Advisory
  }
  type Service implements Node @dontInfer {
    ${DOCUMENT}
    heading: String lead: String picture: Picture order: Float icon: String summary: String
  }
  type Policy implements Node @dontInfer {
    ${DOCUMENT}
    updated: String effective: String
  }
  type ContentPage implements Node @dontInfer {
    ${DOCUMENT}
    heading: String lead: String eyebrow: String picture: Picture actions: [Action!]!
  }
  type ContentEntry implements Node @dontInfer { json: String! }

  type Address { area: String! city: String! region: String! postalCode: String! country: String! }
  type MapPlace { latitude: String! longitude: String! embed: String }
  type Counter { title: String! end: String! suffix: String icon: String }
  type CounterGroups { company: [Counter!]! work: [Counter!]! results: [Counter!]! }
  type Settings implements Node @dontInfer {
    name: String! url: String! email: String! phone: String! tagline: String! description: String!
    address: Address! map: MapPlace! counters: CounterGroups!
  }
`;

export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions }) => {
  actions.createTypes(TYPES);
};
