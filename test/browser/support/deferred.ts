/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred() {
  const handle = {};
  handle.promise = new Promise((resolve) => Object.assign(handle, { resolve }));
  return handle;
}
