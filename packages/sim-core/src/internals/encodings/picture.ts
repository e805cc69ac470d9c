/** What the lab hands to its figure. */
import type { Bytes } from '../../resp/bytes.ts';
import type { IntsetStep } from '../../store/structures/intset.ts';
import type { ListEdit, NodeStep } from '../../store/structures/quicklist.ts';
import type { ZiplistStep } from './ziplist.ts';

export interface EncodingsZoom {
  /** Of the picture that it was chosen on. After another command it lapses, so that the steps come into view. */
  commandCount?: number;
  /** The entry to have in view. Without a zoom, it is the last one touched. */
  index: number;
  /** Of a quicklist: the index then counts from this node's first item. */
  node?: number;
  /** Opens that entry's data, at the page that has this byte. */
  byte?: number;
}

export type EncodingsStep =
  | { kind: 'scan'; index: number; comparedCount: number }
  | { kind: 'splice'; index: number; removedCount: number; addedCount: number }
  | ZiplistStep
  | { kind: NodeStep['kind']; node: number }
  | { kind: `list-${ListEdit['kind']}`; index: number; itemBytes: number }
  | { kind: IntsetStep['kind']; item: string; index: number; range?: [low: number, high: number]; other?: string }
  | ({ kind: 'convert' } & Conversion);

export interface Conversion {
  reason: Gauge['measure'];
  fromBytes: number;
  toBytes: number;
}

/** How near a key is to one reason for leaving its compact encoding. */
export interface Gauge {
  measure: 'entries' | 'longest' | 'non-integers';
  setting?: string;
  value: number;
  limit: number;
}

/** All of a sequence in a few runs, and the part of it that is in view. */
export interface Span {
  count: number;
  first: number;
  end: number;
  runs: { first: number; count: number; bytes: number }[];
}

export interface PackedEntry {
  index: number;
  text: string;
  isInteger: boolean;
  encoding: Bytes;
  /** The part in view, which starts at `dataOffset`. */
  data: Bytes;
  dataOffset: number;
  dataBytes: number;
  /** A listpack's `backlen` or a ziplist's `prevlen`. `due` is what it ought to say. */
  link: { bytes: Bytes; value: number; due: number };
}

export interface Packed {
  span: Span;
  byteLength: number;
  header: Bytes;
  tailOffset?: number;
  entries: PackedEntry[];
}

export interface NodePicture {
  index: number;
  firstItem: number;
  count: number;
  byteLength: number;
  /** Of all its items if they are few, or else of the first. */
  texts: string[];
}

export interface ListpackView {
  kind: 'listpack';
  listpack: Packed;
  ziplist: Packed;
}

export interface QuicklistView {
  kind: 'quicklist';
  length: number;
  fill: number;
  nodeLimitBytes: number;
  span: Span;
  nodes: NodePicture[];
  /** The node that holds the entry in view. */
  open: { node: number; firstItem: number; listpack: Packed };
  linked: { length: number; memoryBytes: number; links: { index: number; text: string; bytes: number }[] };
}

export interface IntsetView {
  kind: 'intset';
  widthBytes: number;
  byteLength: number;
  header: Bytes;
  span: Span;
  items: { index: number; text: string; bytes: Bytes }[];
}

export interface ConvertedView {
  kind: 'converted';
  /** Absent if it never was compact here. */
  conversion: Conversion | undefined;
}

export interface KeyLabel {
  key: Bytes;
  name: string;
  type: 'string' | 'hash' | 'list' | 'set' | 'zset' | 'none';
  encoding: string;
}

/** What a button needs to make a command that does something. */
export interface Handles {
  /** No name ends in this number or a later one. */
  freeNumber: number;
  middle: Bytes | undefined;
  /** The member that does most to keep the key from being compact. */
  bulkiest: Bytes | undefined;
}

export interface EncodingsPicture {
  commandCount: number;
  inHand: KeyLabel | undefined;
  recent: KeyLabel[];
  memoryBytes: number;
  gauges: Gauge[];
  handles: Handles;
  /** Absent for a string, or for no key. */
  view: ListpackView | QuicklistView | IntsetView | ConvertedView | undefined;
}
