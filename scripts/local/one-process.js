// Gatsby starts two more processes, and has no setting to do without them. One runs Parcel, which finds nothing to
// compile here. The other loads all of Gatsby and the site again, only to render HTML while the first one waits.
// Loaded before Gatsby, this takes their place. If Gatsby asks for work that is not listed, it stops with a TypeError.
const inGatsby = require('node:module').createRequire(require.resolve('gatsby/cli.js'));

let lastBatch = Promise.resolve();

/** One batch of pages at a time, as a worker would take them. */
const render = (name) => (batch) =>
  (lastBatch = lastBatch.then(() => inGatsby('./dist/utils/worker/child/render-html')[name](batch)));

inGatsby('gatsby-worker').WorkerPool = class {
  all = { loadConfigAndPlugins() {}, buildSchema() {} };
  single = {
    runParcel: async () => [],
    renderHTMLProd: render('renderHTMLProd'),
    renderHTMLDev: render('renderHTMLDev'),
  };
  onMessage() {}
  end = () => [];
};

// Otherwise Gatsby would hand its queries to workers.
process.env.GATSBY_CPU_COUNT = '1';
