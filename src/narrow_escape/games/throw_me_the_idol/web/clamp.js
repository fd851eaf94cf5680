/** The value, kept within two bounds. @param {number} value */
export function clamp(value, least = 0, most = 1) {
  return Math.max(least, Math.min(most, value));
}
