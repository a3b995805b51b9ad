/** These make no mistake on purpose, and use the network where it suits the board. */
export const isFlawless = (opponent: string): boolean => /^(best|level-(9|1\d))$/.test(opponent);
