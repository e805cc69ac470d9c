/** `cjson.decode`. JSON.parse will not do: cjson works on bytes, takes more numbers, and scripts see its errors. */
import { type Bytes, fromText } from '../../../resp/bytes.ts';
import { COST } from '../budget.ts';
import type { LuaStack } from '../stack.ts';
import { MAX_JSON_DEPTH } from './cjson-encode.ts';

interface Token {
  /** As cjson's errors name it, or what is wrong with it. */
  kind: string;
  start: number;
  value?: Bytes | number | boolean | null;
}

const SPACE = /[ \t\r\n]*/y;
const WORD = /true|false|null/y;
const NUMBER = /[+-]?(?:0x[\da-f]+|inf(?:inity)?|nan)|(?:[+-]\.\d+|[+-]?\d+\.?\d*)(?:e[+-]?\d+)?/iy;
const PLAIN_TEXT = /[^"\\\0]*/y;
const SHORT_ESCAPE = /\\["\\/bfnrt]/y;
/** A surrogate is only valid as half of a pair. */
const UNICODE_ESCAPE = /\\u(?:[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F][\da-fA-F]{2}|(?![dD][89a-fA-F])[\da-fA-F]{4})/y;
const PUNCTUATION: Record<string, string> = {
  '{': 'T_OBJ_BEGIN',
  '}': 'T_OBJ_END',
  '[': 'T_ARR_BEGIN',
  ']': 'T_ARR_END',
  ':': 'T_COLON',
  ',': 'T_COMMA',
  '': 'T_END',
};

export function decodeJson(stack: LuaStack): number {
  if (stack.top !== 1) stack.failArgument(1, 'expected 1 argument');
  const decoder = new Decoder(stack, stack.bytes(1));
  decoder.pushValue(decoder.nextToken(), 0);
  decoder.expect(decoder.nextToken(), 'T_END', 'the end');
  return 1;
}

function toNumber(numeral: string): number {
  const magnitude = /inf/i.test(numeral) ? Infinity : Number(numeral.replace(/^[+-]/, ''));
  return numeral.startsWith('-') ? -magnitude : magnitude;
}

class Decoder {
  private position = 0;

  constructor(
    private readonly stack: LuaStack,
    private readonly json: Bytes,
  ) {}

  pushValue(token: Token, depth: number): void {
    this.stack.spend(COST.convertedValue);
    if (token.value !== undefined) this.stack.push(token.value);
    else if (token.kind === 'T_OBJ_BEGIN') this.pushTable('T_OBJ_END', depth + 1);
    else if (token.kind === 'T_ARR_BEGIN') this.pushTable('T_ARR_END', depth + 1);
    else this.reject(token, 'value');
  }

  expect(token: Token, kind: string, description: string): void {
    if (token.kind !== kind) this.reject(token, description);
  }

  nextToken(): Token {
    this.take(SPACE);
    const start = this.position;
    const word = this.take(WORD);
    if (word) return { kind: word === 'null' ? 'T_NULL' : 'T_BOOLEAN', start, value: JSON.parse(word) };
    const numeral = this.take(NUMBER);
    if (numeral) return { kind: 'T_NUMBER', start, value: toNumber(numeral) };
    const character = this.json.charAt(this.position++);
    if (character === '"') return this.stringToken(start);
    return { kind: PUNCTUATION[character] ?? (/[+-]/.test(character) ? 'invalid number' : 'invalid token'), start };
  }

  private pushTable(end: 'T_OBJ_END' | 'T_ARR_END', depth: number): void {
    const { stack } = this;
    if (depth > MAX_JSON_DEPTH) {
      stack.fail(`Found too many nested data structures (${depth}) at character ${this.position}`);
    }
    stack.reserve(3);
    stack.pushTable();
    let token = this.nextToken();
    if (token.kind === end) return;
    for (let position = 1; ; position++) {
      if (end === 'T_OBJ_END') {
        this.expect(token, 'T_STRING', 'object key string');
        stack.push(token.value);
        this.expect(this.nextToken(), 'T_COLON', 'colon');
        token = this.nextToken();
      } else stack.push(position);
      this.pushValue(token, depth);
      stack.set(-3);
      token = this.nextToken();
      if (token.kind === end) return;
      this.expect(token, 'T_COMMA', `comma or ${end === 'T_OBJ_END' ? 'object' : 'array'} end`);
      token = this.nextToken();
    }
  }

  private stringToken(start: number): Token {
    let value = this.take(PLAIN_TEXT);
    while (this.json[this.position] === '\\') {
      const sequence = this.take(SHORT_ESCAPE) || this.take(UNICODE_ESCAPE);
      if (sequence === '') {
        const kind = this.json[this.position + 1] === 'u' ? 'invalid unicode escape code' : 'invalid escape code';
        return { kind, start: this.position };
      }
      value += fromText(JSON.parse(`"${sequence}"`)) + this.take(PLAIN_TEXT);
    }
    if (this.json[this.position] !== '"') return { kind: 'unexpected end of string', start: this.position };
    this.position++;
    return { kind: 'T_STRING', start, value };
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.position;
    const text = pattern.exec(this.json)?.[0] ?? '';
    this.position += text.length;
    return text;
  }

  private reject(token: Token, expected: string): never {
    return this.stack.fail(`Expected ${expected} but found ${token.kind} at character ${token.start + 1}`);
  }
}
