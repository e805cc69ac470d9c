import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'vitest';
import { expectKept, fromRoot } from './support.ts';

// Vite would transform all of the compiler.
const ts = createRequire(import.meta.url)('typescript');

/** Such as a method, its options, one of those, and its choices. */
const DEEPEST = 5;

const ENTRIES = ['.', 'packages/redisson-ts'].flatMap((folder) => {
  const { name, exports } = JSON.parse(readFileSync(fromRoot(`${folder}/package.json`), 'utf8'));
  return Object.entries(exports)
    .filter(([, { types }]) => types)
    .map(([path, files]) => ({
      name: `${name}${path.slice(1)}`,
      types: join(fromRoot(folder), files.types),
      code: join(fromRoot(folder), files.default),
    }));
});

test('each entry of the built packages keeps its values, its types and their members', async () => {
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2022.d.ts', 'lib.esnext.disposable.d.ts'],
    types: [],
    // In a checkout, apps/cli's own package.json hides the one that maps this.
    paths: { '#client': [fromRoot('packages/redisson-ts/dist/core.d.ts')] },
  };
  const program = ts.createProgram(
    ENTRIES.map(({ types }) => types),
    options,
  );
  const checker = program.getTypeChecker();
  const exportsOf = ({ types }) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types))).map((symbol) => ({
      name: symbol.name,
      symbol: symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    }));
  const exported = new Set(ENTRIES.flatMap(exportsOf).map(({ symbol }) => symbol));

  const isPublic = ({ declarations = [], name }) =>
    !name.startsWith('#') &&
    declarations.some(
      (node) =>
        !node.getSourceFile().fileName.includes('/node_modules/') &&
        !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier),
    );

  /** Paths such as `.lock(0).leaseTime` and `.readMode=MASTER`. It does not look inside the types in `closed`. */
  function pathsIn(type, closed, depth = 0) {
    if (depth > DEEPEST || (depth > 0 && closed.has(type.aliasSymbol ?? type.symbol))) return [];
    if (type.isStringLiteral()) return [`=${type.value}`];
    if (type.isUnion()) return type.types.flatMap((one) => pathsIn(one, closed, depth));
    if (checker.isArrayType(type) || type.symbol?.name === 'Promise')
      return checker.getTypeArguments(type).flatMap((inner) => pathsIn(inner, closed, depth + 1));
    const inside = (path, inner) => pathsIn(inner, closed, depth + 1).map((rest) => path + rest);
    const withInside = (path, symbol) => [path, ...inside(path, checker.getTypeOfSymbol(symbol))];
    const members = type.getProperties().filter(isPublic);
    return [
      // The compiler numbers a member that is named by a symbol.
      ...members.flatMap((member) => withInside(`.${member.name.replace(/^__|@\d+$/g, '')}`, member)),
      ...type
        .getCallSignatures()
        .flatMap((call) => [
          ...call.parameters.flatMap((parameter, index) => withInside(`(${index})`, parameter)),
          ...inside('()', call.getReturnType()),
        ]),
    ];
  }

  const types = [];
  for (const entry of ENTRIES) {
    const values = await import(entry.code);
    for (const { name, symbol } of exportsOf(entry)) {
      if (name in values) types.push([`${entry.name} value ${name}`, checker.getTypeOfSymbol(symbol)]);
      if (symbol.flags & ts.SymbolFlags.Type)
        types.push([`${entry.name} type ${name}`, checker.getDeclaredTypeOfSymbol(symbol)]);
    }
  }
  const surfaceOf = (closed) => Object.fromEntries(types.map(([owner, type]) => [owner, pathsIn(type, closed)]));
  // An exported type is promised once, under its own name. Exporting one more must not hide what was promised inside it.
  expectKept('exports', surfaceOf(new Set()), surfaceOf(exported));
});
