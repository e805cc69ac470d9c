import type { Work } from '@slotscope/sim-core/share';
import { create } from 'zustand';

/** What was typed and not yet applied. It outlives the editor, and only the reader ends it. */
export const useDraft = create<Pick<Work, 'draft'>>(() => ({ draft: null }));
