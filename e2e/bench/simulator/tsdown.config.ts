import { defineConfig } from 'tsdown';
import cli from '../../../apps/cli/tsdown.config.ts';

export default defineConfig({ ...cli, entry: 'measure.ts', outDir: `${import.meta.dirname}/dist` });
