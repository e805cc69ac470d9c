export const MARKUP = '"><img src=x onerror=alert(1)>';

/** Two holders at 3 s, under a title that is markup. */
export const LEASE = `title: '${MARKUP}'
topology: { kind: standalone }
duration: 10s
apps: { app1: {}, app2: {} }
steps:
  - { at: 1s, app: app1, lock: stock, hold: 5s, lease: 2s, onLost: ignore }
  - { at: 2s, app: app2, lock: stock, hold: 2s }
`;
