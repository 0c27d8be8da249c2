/** Stamped on every answer. It is the package's version, and a test keeps the two equal. */
export const ENGINE_VERSION = '0.3.0';
