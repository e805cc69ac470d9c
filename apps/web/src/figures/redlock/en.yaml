title: One key and one clock on each master
about: "A RedLock's key, time to live and clock on each master, and the grants that each app counts. Option: `lock`"
inside: Working inside {{lock}}
overlap: More than one inside {{lock}}
nobody: nobody
free: no key
tally: "has {{grants}}, needs {{majority}}"
vote: { granted: "✓ {{app}}", stale: "? {{app}}", cut: "✕ {{app}}" }
legend: ✓ granted · ? still counted, but the key is gone · ✕ out of reach. The dial is each master's own clock
