/**
 * A different word for each number.
 * @param {number} number
 */
export const wordFor = (number) =>
  `w${String(number)
    .padStart(5, "0")
    .replace(/\d/g, (digit) => "abcdefghij"[Number(digit)])}`;

/**
 * The text that `part` gives for each number below `count`.
 * @param {number} count
 * @param {(number: number) => string} part
 */
export const repeated = (count, part) => Array.from({ length: count }, (_, number) => part(number)).join("");
