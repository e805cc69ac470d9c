packages:
  - apps/*
  - packages/*
  - e2e
  - scenarios
# The root package takes redisson-ts as a peer, by its version.
linkWorkspacePackages: true
