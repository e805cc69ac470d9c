packages:
  - apps/*
  - packages/*
  - e2e
  - scenarios
