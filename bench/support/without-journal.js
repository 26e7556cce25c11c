// Loaded into a node with --import, to show what keeping explanations costs. With no records of its
// steps, a run has no journal to build or to store.
import { Catalog } from '../../dist/engine/embedded/catalog.js';

const { contextAt } = Catalog.prototype;
Catalog.prototype.contextAt = function (...given) {
  return { ...contextAt.apply(this, given), recording: undefined };
};
