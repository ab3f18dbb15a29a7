import { loadSource } from './scripts/load-source';

export default loadSource<typeof import('./src/gatsby/config')>('src/gatsby/config').gatsbyConfig;
