const MB = 1024 * 1024;

/** What one real connection may send or leave unread. docs/limits.md lists the same figures. */
export const WIRE_LIMITS = {
  bulkBytes: 64 * MB,
  arguments: 1024 * 1024,
  /** An inline command, or the header of a command or an argument. */
  lineBytes: 64 * 1024,
  /** Received and not yet run. */
  inputBytes: 256 * MB,
  outputBytes: 256 * MB,
  subscriberOutputBytes: 32 * MB,
} as const;
