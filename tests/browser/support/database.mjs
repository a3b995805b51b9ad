// What the site has in IndexedDB, read with none of the site's own code.

/** Runs in the page. Gives a store's values, and creates no database where there is none. */
export function readStore(store) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("inarow");
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => {
      event.preventDefault();
      resolve([]);
    };
    opening.onsuccess = () => {
      const reading = opening.result.transaction(store).objectStore(store).getAll();
      reading.onsuccess = () => resolve(reading.result);
      reading.onerror = () => reject(reading.error);
      opening.result.close();
    };
  });
}

export const storedIn = (page, store) => page.evaluate(readStore, store);

/** The past games' rows, oldest first, once none waits in the inbox. */
export async function pastGamesIn(page) {
  await page.waitForFunction(
    () => !Object.keys(localStorage).some((key) => /^inarow\.(game|withdrawn)\./.test(key)),
  );
  return (await storedIn(page, "games")).sort((a, b) => a.time - b.time);
}
