/** The local date, which Swedish writes as 2026-01-31. */
export function today(): string {
  return new Date().toLocaleDateString('sv');
}
