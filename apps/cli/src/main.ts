#!/usr/bin/env node
import { parentPort, workerData } from 'node:worker_threads';
import manifest from '../../../package.json' with { type: 'json' };
import { readArguments } from './arguments.ts';
import { helpFor } from './help.ts';
import { link } from './link.ts';
import { list } from './list.ts';
import { Refusal } from './refusal.ts';
import { run } from './run.ts';
import { search } from './search/search.ts';
import { takeJobs } from './search/worker.ts';
import { serve } from './serve/serve.ts';
import { print } from './terminal.ts';
import { ui } from './ui.ts';

// A reader such as `head` has seen enough, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});
// With nobody to complain to, the exit code still tells.
process.stderr.on('error', () => {});

if (parentPort) await takeJobs(parentPort, workerData);
else await obey();

async function obey(): Promise<void> {
  try {
    const request = readArguments(process.argv.slice(2));
    if (request.command === 'help') console.log(helpFor(request.topic));
    else if (request.command === 'version') console.log(`slotscope ${manifest.version}`);
    else if (request.command === 'list') await list(request);
    else if (request.command === 'ui') await ui(request);
    else if (request.command === 'link') await link(request);
    else if (request.command === 'serve') await serve(request);
    else if (request.command === 'search') await search(request);
    else await run(request);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    print(process.stderr, error.lines);
    process.exitCode = 2;
  }
}
