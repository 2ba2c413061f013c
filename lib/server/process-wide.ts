/**
 * One value for the whole process. Next bundles a module once for pages, once for route handlers and once
 * for the middleware, and the launcher loads its own copy, so a module's variable would exist four times.
 */
export function processWide<T>(name: string, create: () => T): T {
  const values = globalThis as Record<symbol, T | undefined>;
  return (values[Symbol.for(`presente.${name}`)] ??= create());
}
