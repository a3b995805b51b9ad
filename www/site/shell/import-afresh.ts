let attempts = 0;

/**
 * Runs an `import()` that may have failed before. A browser may remember the failure for as long
 * as the page is open, so the module that its error names is asked for under a new address.
 * That makes a new copy each time, so the caller keeps what it gets.
 */
export async function importAfresh<Module>(load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    const address = /https?:\S+\.js$/.exec(String(error))?.[0];
    if (!address) throw error;
    return (await import(`${address}?attempt=${++attempts}`)) as Module;
  }
}
