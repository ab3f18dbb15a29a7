import { purlOf } from '../../advisory/purl';
import { fieldsOf, objectsOf, type Fields } from '../../formats/draft/json';
import { refuseManyItems, UnreadableInventory, type Entry } from '../inventory';
import { identifiersAmong, readComponent, type Component } from './component';

// A version written as a number is not read, since JSON has already turned 1.10 into 1.1.
const textOf = (value: unknown): string =>
  typeof value === 'string' && value !== 'NOASSERTION' ? value.trim() : '';

/** The roots and all that is nested in them, at any depth. */
function withNested<Node>(roots: Node[], childrenOf: (node: Node) => Node[]): Node[] {
  const all = [...roots];
  for (const node of all) for (const child of childrenOf(node)) all.push(child);
  refuseManyItems(all.length);
  return all;
}

function readComponents(components: Component[], noun: string): Entry[] {
  refuseManyItems(components.length);
  return components.flatMap((component, index) => readComponent(component, `${noun} ${index + 1}`));
}

export function readCycloneDx(bom: Fields): Entry[] {
  const roots = [...objectsOf(bom.components), ...objectsOf(fieldsOf(bom.metadata).component)];
  const components = withNested(roots, ({ components }) => objectsOf(components))
    .filter(({ type, purl, version }) => type !== 'file' || purl || version)
    .map(({ name, group, version, purl, cpe }) => ({
      name: textOf(name),
      group: textOf(group),
      version: textOf(version),
      purl: textOf(purl),
      cpes: [textOf(cpe)],
    }));
  return readComponents(components, 'Component');
}

function readSpdx2(document: Fields): Entry[] {
  const components = objectsOf(document.packages).map(({ name, versionInfo, externalRefs }) => {
    const locators = objectsOf(externalRefs).map(({ referenceLocator }) => textOf(referenceLocator));
    return { name: textOf(name), version: textOf(versionInfo), ...identifiersAmong(locators) };
  });
  return readComponents(components, 'Package');
}

function readSpdx3(document: Fields): Entry[] {
  const components = objectsOf(document['@graph'])
    .filter(({ type }) => type === 'software_Package')
    .map((element) => ({
      name: textOf(element.name),
      version: textOf(element.software_packageVersion),
      ...identifiersAmong([
        textOf(element.software_packageUrl),
        ...objectsOf(element.externalIdentifier).map(({ identifier }) => textOf(identifier)),
      ]),
    }));
  return readComponents(components, 'Package');
}

function readPackageLock(lock: Fields): Entry[] {
  const entriesOf = (value: unknown): [string, Fields][] =>
    Object.entries(fieldsOf(value)).map(([key, fields]) => [key, fieldsOf(fields)]);
  // The project itself, its workspaces and the links to them are not packages from a registry.
  const installed = lock.packages
    ? entriesOf(lock.packages).filter(([path, { link }]) => path.includes('node_modules/') && !link)
    : withNested(entriesOf(lock.dependencies), ([, { dependencies }]) => entriesOf(dependencies));
  return installed.map(([path, fields]) => {
    const [, realName, realVersion] = /^npm:(.+)@(.+)$/.exec(textOf(fields.version)) ?? [];
    const label = realName ?? (textOf(fields.name) || path.replace(/^.*node_modules\//, ''));
    return { label, version: realVersion ?? textOf(fields.version), purl: purlOf('npm', label) };
  });
}

function parse(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch (error) {
    throw new UnreadableInventory(
      `The JSON is broken or cut short (${(error as Error).message}). Export it again.`,
    );
  }
}

export function readJson(text: string): Entry[] {
  const document = parse(text);
  // GitHub's API wraps its SBOM.
  const spdx = fieldsOf(document.sbom ?? document);
  if (document.lockfileVersion) return readPackageLock(document);
  if (document.bomFormat || document.components) return readCycloneDx(document);
  if (spdx.spdxVersion) return readSpdx2(spdx);
  if (spdx['@graph']) return readSpdx3(spdx);
  throw new UnreadableInventory(
    document.dependencies || document.devDependencies
      ? 'A package.json does not say which versions are installed. Use package-lock.json.'
      : 'This JSON is not CycloneDX, SPDX or a package-lock.json. Use one of those, or a list of products and versions.',
  );
}
