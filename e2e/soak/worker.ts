import { parentPort } from 'node:worker_threads';
import { soakSeed } from './soak-seed.ts';

parentPort?.on('message', async (seed: number) => parentPort?.postMessage(await soakSeed(seed)));
