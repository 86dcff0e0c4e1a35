/* global document, requestAnimationFrame, KeyboardEvent */
// Evaluated in the panel. Plain JavaScript, so that no compiler's helpers come with it.
async (acts) => {
  const frame = () => new Promise((next) => requestAnimationFrame(next));
  // A message posted during a frame arrives once that frame's style, layout and paint are done.
  const painted = () =>
    new Promise((done) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = done;
      port2.postMessage(0);
    });
  const times = [];
  for (const act of acts) {
    await frame();
    await frame();
    const start = performance.now();
    if (typeof act === 'number') {
      const slider = document.querySelector('input[type=range]');
      slider.value = act;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    } else {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: act, bubbles: true }));
    }
    await painted();
    times.push(performance.now() - start);
  }
  return { times, moves: Number(document.querySelector('[data-test=moves]').textContent) };
};
