/** A whole number below `limit`, and the source's next state. The same state gives the same draw. */
export function draw(random: number, limit: number): [drawn: number, random: number] {
  const next = (random + 0x9e3779b9) >>> 0;
  // The state only counts, so its bits are stirred before they are used.
  let bits = Math.imul(next ^ (next >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return [Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * limit), next];
}
