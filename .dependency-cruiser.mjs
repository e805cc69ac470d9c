/**
 * Rules that let each layer import only from those listed after it. Folders in one entry are siblings, and stay apart.
 * @param {string} root
 * @param {string[][]} layers
 */
function downwardOnly(root, layers) {
  return layers.flatMap((siblings, index) =>
    siblings.map((folder) => {
      const forbidden = [...layers.slice(0, index).flat(), ...siblings.filter((other) => other !== folder)];
      return {
        name: `${folder}-imports-point-down`,
        severity: 'error',
        from: { path: `^${root}/${folder}/` },
        to: { path: `^${root}/(${[...forbidden.map((name) => `${name}/`), '[^/]+$'].join('|')})` },
      };
    }),
  );
}

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...downwardOnly('packages/sim-core/src', [
      ['challenge', 'internals', 'lesson', 'live', 'search', 'share'],
      ['scenario'],
      ['checkers', 'view'],
      ['node'],
      ['cluster', 'sentinel'],
      ['replication'],
      ['persistence'],
      ['server'],
      ['store'],
      ['network'],
      ['events'],
      ['resp', 'kernel'],
    ]),
    ...downwardOnly('packages/redisson-ts/src', [['objects'], ['codecs', 'executor'], ['topology'], ['transport']]),
    { name: 'packages-know-no-app', severity: 'error', from: { path: '^packages/' }, to: { path: '^apps/' } },
    {
      name: 'client-knows-no-simulator',
      severity: 'error',
      from: { path: '^packages/redisson-ts/' },
      to: { path: '^packages/sim-core/' },
    },
    {
      name: 'portable-code-needs-no-ioredis',
      severity: 'error',
      from: { path: '^(packages|apps/web)/', pathNot: '^packages/redisson-ts/src/(transport/node/|index\\.ts)' },
      to: { path: '/node_modules/ioredis/|/transport/node/' },
    },
    {
      name: 'portable-code-needs-no-builtin',
      severity: 'error',
      from: { path: '^(packages|apps/web)/', pathNot: '^packages/redisson-ts/src/(transport/node/|index\\.ts)' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'simulator-runs-in-the-worker',
      severity: 'error',
      from: { path: '^apps/web/', pathNot: ['/simulation/worker/', '\\.d\\.ts$'] },
      to: {
        path: '^packages/sim-core/src/',
        pathNot: [
          '/(view|share|challenge)/',
          '/scenario/(limits|text/duration)\\.ts$',
          '/text/chinese/',
          '/resp/syntax\\.ts$',
          '/node/settings\\.ts$',
        ],
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules|/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
