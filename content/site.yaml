# yaml-language-server: $schema=../schemas/site.json
# The company's details, typed once. Pages, policies, the logo, feeds and security.txt all read them from here.
name: Kaaval Security
url: https://kaaval.example
email: hello@kaaval.example
phone: +91 00000 00000
tagline: Leading Provider of Cyber Security Services
description: >-
  Penetration testing, source code review and remediation support for web, mobile, API, cloud, network and IoT
  systems, from Chennai.
address:
  area: Guindy
  city: Chennai
  region: Tamil Nadu
  postalCode: 600032
  country: India
map:
  latitude: 13.0067
  longitude: 80.2206
  # embed: https://… # replaces OpenStreetMap with another provider's embed address

# countersConfirmed: true # says that the sample figures below are really yours
counters:
  company:
    - { title: Projects, end: 1000, suffix: + }
    - { title: Customers Globally, end: 1500, suffix: + }
    - { title: Experts, end: 100, suffix: + }
    - { title: Client Retention, end: 150, suffix: + }
  work:
    - { title: Complete, end: 1250, icon: clipboard-check }
    - { title: Trusted Users, end: 650, icon: users }
    - { title: Awards, end: 15, icon: award }
    - { title: Happy Clients, end: 350, icon: handshake }
  results:
    - { title: Successful Work, end: 900 }
    - { title: Upgrade Conversion, end: 180 }
    - { title: Repeated Client, end: 115 }

# All of these are optional: see docs/rebranding.md.
# brand: { color: '#0f766e', logo: ./logo.svg, logoOnDark: ./logo-white.svg }
# navigation:
#   header: [{ label: Research, href: /blog }, { label: Advisories, href: /advisories }]
#   footer: [{ label: About Us, href: /about }]
# social: [{ label: LinkedIn, href: https://www.linkedin.com/company/acme }]
# security: { email: psirt@acme.example, key: /pgp.txt, policy: /disclosure }
# grievanceOfficer: { name: The Grievance Officer, email: privacy@acme.example }
# pageTitles: headline
