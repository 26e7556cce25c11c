import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// Not Date, which fake timers replace.
const BUILT_INS = `Array, BigInt, Boolean, Error, Function, JSON, Map, Math, Number, Object, Promise,
  Proxy, Reflect, RegExp, Set, String, Symbol, WeakMap, WeakSet, isFinite, isNaN, parseInt`;

/** Jest's sandbox reaches each global through a proxy, which is slow. Constants bypass it. */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis`, this.context);
    this.global.importOutsideSandbox = (specifier) => import(specifier);
  }
}
