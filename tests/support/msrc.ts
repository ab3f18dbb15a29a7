/**
 * A month in the shape of Microsoft's document, with made-up flaws. A flaw's `fixes` are
 * `[product, build, kb, { subType, replaces }]`, and a product with only a name has no remedy.
 */
export function msrcXml(flaws, month = '2030-Jan') {
  const names = [...new Set(flaws.flatMap(({ fixes = [] }) => fixes.map(([name]) => name)))];
  const idOf = (name) => `<v:ProductID>${names.indexOf(name) + 1}</v:ProductID>`;
  const remedy = ([
    name,
    build,
    kb = 'Release Notes',
    { subType = 'Security Update', replaces = '' } = {},
  ]) =>
    build === undefined
      ? ''
      : `<v:Remediation Type="Vendor Fix"><v:Description>${kb}</v:Description><v:Supercedence>${replaces}</v:Supercedence>
         ${idOf(name)}<v:SubType>${subType}</v:SubType><v:FixedBuild>${build}</v:FixedBuild></v:Remediation>`;
  const entry = (
    { cna = 'Microsoft', action = 'Yes', exploited = 'No', tag = 'Widget Service', fixes = [] },
    index,
  ) => `
    <v:Vulnerability><v:Title>A title</v:Title>
      <v:Notes><v:Note Type="Tag">${tag}</v:Note><v:Note Type="CNA" Title="${cna}">${cna}</v:Note>
        <v:Note Type="Other" Title="Customer Action Required">${action}</v:Note></v:Notes>
      <v:CVE>CVE-2030-${1000 + index}</v:CVE><v:CWE ID="CWE-416">A weakness</v:CWE>
      <v:ProductStatuses><v:Status Type="Known Affected">${fixes.map(([name]) => idOf(name)).join('')}</v:Status></v:ProductStatuses>
      <v:Threats><v:Threat Type="Impact"><v:Description>Elevation of Privilege</v:Description></v:Threat>
        <v:Threat Type="Exploit Status"><v:Description>Publicly Disclosed:No;Exploited:${exploited}</v:Description></v:Threat></v:Threats>
      <v:CVSSScoreSets><v:ScoreSet><v:Vector>CVSS:3.1/AV:L/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:H/E:U/RL:O/RC:C</v:Vector></v:ScoreSet></v:CVSSScoreSets>
      <v:Remediations>${fixes.map(remedy).join('')}</v:Remediations>
    </v:Vulnerability>`;
  const products = names.map(
    (name, index) => `<p:FullProductName ProductID="${index + 1}">${name}</p:FullProductName>`,
  );
  return `<c:cvrfdoc xmlns:c="c" xmlns:v="v" xmlns:p="p">
    <c:DocumentTracking><c:Identification><c:ID>${month}</c:ID></c:Identification></c:DocumentTracking>
    <p:ProductTree>${products.join('')}</p:ProductTree>${flaws.map(entry).join('')}
  </c:cvrfdoc>`;
}
