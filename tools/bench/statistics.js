/**
 * @param {number[]} values
 * @param {number} share 0.5 for the median
 */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** @param {number} value */
export const rounded = (value) => Number(value.toFixed(1));
