import { SaxesParser } from 'saxes';
import { UnreadableInventory, type Entry } from '../inventory';
import { readCycloneDx } from './json';

const FIELDS = ['name', 'group', 'version', 'purl', 'cpe'];

/** An open element. Only the root, its `metadata` and `components` lead to what is installed; tools and ancestors do not. */
interface Open {
  name: string;
  leadsToComponents: boolean;
  component?: Record<string, string | undefined>;
}

export function readCycloneDxXml(text: string): Entry[] {
  const parser = new SaxesParser();
  const components: Open['component'][] = [];
  const open: Open[] = [];
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^[\d:]+ |\.$/g, '');
    throw new UnreadableInventory(`The XML is broken at line ${parser.line} (${cause}). Export it again.`);
  });
  parser.on('opentag', (tag) => {
    const name = tag.name.replace(/^.*:/, '');
    const parent = open.at(-1);
    if (!parent && name !== 'bom') {
      throw new UnreadableInventory(
        'This XML is not CycloneDX. Use an SBOM, or a list of products and versions.',
      );
    }
    const leadsToComponents = !parent || (parent.leadsToComponents && /^(metadata|components?)$/.test(name));
    const component = leadsToComponents && name === 'component' ? { type: tag.attributes.type } : undefined;
    if (component) components.push(component);
    open.push({ name, leadsToComponents, component });
  });
  const addText = (value: string): void => {
    const [component, field = ''] = [open.at(-2)?.component, open.at(-1)?.name];
    if (component && FIELDS.includes(field)) component[field] = (component[field] ?? '') + value;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => void open.pop());
  parser.write(text.trimStart()).close();
  return readCycloneDx({ components });
}
