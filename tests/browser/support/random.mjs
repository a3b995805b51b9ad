/** A multiplicative generator of numbers from 0 up to 1. @param {number} seed */
export function randomFrom(seed) {
  let state = (seed * 7919 + 104_729) % 2_147_483_647;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
