/** However many changes one event makes, the page is patched once. */
export function batched(draw: () => void): () => void {
  let isStale = false;
  return () => {
    if (isStale) return;
    isStale = true;
    queueMicrotask(() => {
      isStale = false;
      draw();
    });
  };
}
