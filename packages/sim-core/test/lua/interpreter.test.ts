import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import type { LuaInterpreter, ScriptHost } from '../../src/server/lua/engine.ts';
import { sha1Hex } from '../../src/server/lua/sha1.ts';
import { loadLuaEngine } from '../../src/server/lua/wasmoon.ts';
import { TestStore } from '../store/test-store.ts';
import { errorWith } from '../support/matchers.ts';

const engine = await loadLuaEngine();
let lua: LuaInterpreter;

beforeEach(() => {
  lua = engine.createInterpreter();
});
afterEach(() => lua.close());

function evaluate(body: string, args: string[] = [], host: ScriptHost = new TestStore(), interpreter = lua) {
  const sha = sha1Hex(body);
  return interpreter.load(sha, body) ?? interpreter.run(sha, [], args, host);
}

test('every byte survives the trip through Lua and a command', () => {
  const bytes = String.fromCharCode(...Array(256).keys());
  expect(evaluate("redis.call('set', 'k', ARGV[1]) return redis.call('get', 'k') .. '\xff'", [bytes])).toBe(
    `${bytes}\xff`,
  );
});

test('a timestamp in milliseconds keeps its digits', () => {
  const script = "local t = ARGV[1] + 1 return {t, ('%d %x'):format(t, t), tonumber('19b76daa87c', 16)}";
  expect(evaluate(script, ['1767225600123'])).toEqual([1767225600124, '1767225600124 19b76daa87c', 1767225600124]);
});

test('a failed command names the script and the line, counting a #! line', () => {
  const body = "#!lua flags=no-writes\n\nredis.call('incrby', 'k', 'x')";
  expect(evaluate(body)).toEqual({
    error: `ERR value is not an integer or out of range script: ${sha1Hex(body)}, on @user_script:3.`,
  });
});

describe('a runaway script is stopped, and the next one runs', () => {
  const spin = 'function() while true do end end';
  test.each([
    ['an endless loop', 'while true do end', 'Lua instructions'],
    ['a loop that catches the error', `while true do pcall(${spin}) end`, 'Lua instructions'],
    ['an endless error handler', `xpcall(${spin}, ${spin})`, 'Lua instructions'],
    ['endless coroutines', `while true do coroutine.resume(coroutine.create(${spin})) end`, 'Lua instructions'],
    ['a loop that ends after catching the error', `coroutine.resume(coroutine.create(${spin}))`, 'Lua instructions'],
    ['endless commands', "while true do redis.pcall('get', 'k') end", 'Lua instructions'],
    ['a reply with 2^100 items', 'local t = {} for i = 1, 100 do t = {t, t} end return t', 'Lua instructions'],
    ['a reply that contains itself', 'local t = {} t[1] = t return t', 'stack limit'],
    ['a string that doubles', "local s = 'x' while true do s = s .. s end", '64 MB of Lua memory'],
    ['a table that grows', 'local t = {} for i = 1, 1e9 do t[i] = {} end', '64 MB of Lua memory'],
    ['a huge string.rep', "return ('x'):rep(1e6):rep(100)", '64 MB of Lua memory'],
    ['a string.rep of nothing', "return (''):rep(2^31 - 1)", 'Lua instructions'],
    [
      'a reply that repeats a long string',
      "local s, t = ('x'):rep(1e5):rep(10), {} for i = 1, 1e4 do t[i] = s end return t",
      'Lua instructions',
    ],
    ['an insertion far before a table', 'table.insert({}, -2e9, 1)', 'Lua instructions'],
    ['endless collecting', "local s = ('x'):rep(1e6) while true do collectgarbage() end", 'Lua instructions'],
    [
      'a pattern that backtracks for ever',
      "pcall(string.find, ('a'):rep(99), ('a*'):rep(30) .. 'b')",
      'Lua instructions',
    ],
    [
      'a plain search that nearly matches everywhere',
      "return ('a'):rep(1e6):find(('a'):rep(1e5) .. 'b', 1, true)",
      'Lua instructions',
    ],
    ['endless recursion', 'local function f() return 1 + f() end return f()', 'stack overflow'],
    ['recursion through a library', "local function f() ('a'):gsub('.', f) end f()", 'stack overflow'],
    ['a pattern that recurses too far', "return ('a'):rep(1e6):match(('a?'):rep(1e6))", 'stack overflow'],
  ])('%s', (_, body, reason) => {
    const earlier = "local s = 'x' for i = 1, 23 do s = s .. s end return #s";
    lua.load('earlier', earlier);
    expect(evaluate(body)).toEqual(errorWith(reason));
    expect(lua.run('earlier', [], [], new TestStore())).toBe(2 ** 23);
  });
});

test('patterns may work through a text of a megabyte', () => {
  const script = `
    local text, words, at = ('some words '):rep(1e5), 0, 1
    for _ in text:gmatch('%a+ %a+') do words = words + 2 end
    for _ = 1, 1e4 do at = text:find(' ', at, true) + 1 end
    return { words, at, #text:match('^%s*(.-)%s*$') }`;
  expect(evaluate(script)).toEqual([200_000, 55_001, 1_099_999]);
});

test('a fault in the server is not taken for an error of the script', () => {
  const faulty = {
    call(): never {
      throw new TypeError('a bug');
    },
  };
  expect(() => evaluate("pcall(redis.call, 'get', 'k')", [], faulty)).toThrow('a bug');
  expect(evaluate('return 1')).toBe(1);
});

describe('the sandbox', () => {
  test.each([
    'io',
    'os',
    'debug',
    'require',
    'package',
    'dofile',
    'loadfile',
    'print',
    'getfenv',
    'setfenv',
    'newproxy',
  ])('has no %s', (name) => {
    expect(evaluate(`return ${name}`)).toEqual(errorWith(`nonexistent global variable '${name}'`));
  });

  test.each([
    'leak = 1',
    'redis.call = nil',
    '_G.tostring = nil',
    "rawset(_G, 'leak', 1)",
    'table.insert(math, 1)',
    "getmetatable('').__index.len = nil",
    "loadstring('leak = 1')()",
    "coroutine.wrap(function() loadstring('leak = 1')() end)()",
    'local _, behind = pairs(string) behind.len = nil',
  ])('refuses %s', (body) => {
    expect(evaluate(body)).toEqual(errorWith('Attempt to modify a readonly table'));
  });

  test('does not let go of a protecting metatable', () => {
    expect(evaluate('setmetatable(_G, nil)')).toEqual(errorWith('protected metatable'));
  });

  test('runs no bytecode', () => {
    const bytecode = evaluate('return string.dump(function() return 1 end)') as string;
    expect(evaluate(bytecode)).toEqual(errorWith('Error compiling script'));
    expect(evaluate('return loadstring(ARGV[1]) == nil', [bytecode])).toBe(1);
  });
});

test('a result does not depend on what other interpreters did', () => {
  const body = `
    local order = {}
    for name in pairs({ one = 1, two = 2, three = 3, [4.5] = 4, [true] = 5 }) do order[#order + 1] = tostring(name) end
    return { order, math.random(1e6), tostring({}), tostring(type), gcinfo() }`;
  const first = evaluate(body);
  const other = engine.createInterpreter();
  expect(evaluate(body, [], new TestStore(), other)).toEqual(first);
  expect(first).toEqual([expect.any(Array), 396465, 'table: 0x00000001', 'function: 0x00000002', expect.any(Number)]);
  other.close();
});

test.each([
  ['slow commands', "while true do pcall(redis.call, 'get', 'k') end"],
  ['long comparisons', "local a, b = ('x'):rep(1000) .. 'a', ('x'):rep(1000) .. 'b' while a < b do end"],
])('a time limit stops a loop of %s, and the next script has its own time', (_, loop) => {
  let nowMs = 0;
  const timed = engine.createInterpreter({ limitMs: 5000, nowMs: () => (nowMs += 100) });
  expect(evaluate(loop, [], new TestStore(), timed)).toEqual({ error: 'ERR Script stopped: it ran for over 5000 ms' });
  expect(evaluate('for i = 1, 1000 do end return 7', [], new TestStore(), timed)).toBe(7);
  timed.close();
});
