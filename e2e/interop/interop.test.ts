// One file for Vitest, so that all cases share one JVM and one set of servers.
import './cases/locks.ts';
import './cases/synchronizers.ts';
import './cases/objects.ts';
