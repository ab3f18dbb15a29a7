/** CSAF forbids empty lists, and JSON leaves out what is undefined. */
export function unlessEmpty<Item>(list: Item[]): Item[] | undefined {
  return list.length > 0 ? list : undefined;
}
