/** Stands in for any CSS module under Jest: each class is named after its key. */
module.exports = new Proxy({}, { get: (_, key) => (key === '__esModule' ? true : key) });
