import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** The language's own globals, which no test replaces. `Date` is not among them, since fake timers do. */
const BUILT_INS = `Array, BigInt, Boolean, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol,
  WeakMap, WeakSet`;

/** In Jest's sandbox, each read of a global such as `Math` goes through a proxy. A constant of the same name does not. */
export default class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.context);
  }
}
