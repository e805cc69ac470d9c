/** The texts that the search page has sent to the sandbox. Until they are changed, they are not the reader's own work. */
export const playedFinds = new Set<string>();
