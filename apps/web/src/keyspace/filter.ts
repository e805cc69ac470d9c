import { create } from 'zustand';

/** Outlives the view, so that a visit to a key's figure ends at the same rows. */
export const useKeyFilter = create(() => ({ pattern: '', chosenNode: '' }));
