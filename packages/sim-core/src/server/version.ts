/** The release whose behaviour is reproduced. */
export const REDIS_VERSION = '7.0.15';
/** The same, a byte for each part. */
export const REDIS_VERSION_NUM = 0x07_00_0f;
