import envPaths from 'env-paths';

/** The user's cache folder for Hexlance, in the place that their system keeps such things. */
export function cacheFolder(): string {
  return process.env.HEXLANCE_CACHE || envPaths('hexlance', { suffix: '' }).cache;
}
