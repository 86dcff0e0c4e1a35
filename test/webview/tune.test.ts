import assert from 'node:assert/strict';
import { EFFECTS } from '../../webview/src/sound/effects';
import { SAMPLE_RATE, samplesOf } from '../../webview/src/sound/tune';

const cyclesIn = (samples) => samples.filter((now, at) => now > 0 && samples[at - 1] <= 0).length;
const peakOf = (samples) => samples.reduce((peak, now) => Math.max(peak, Math.abs(now)), 0);

describe('a tune', () => {
  it('sounds each note at its pitch and its time', () => {
    const samples = samplesOf({ notes: [{ at: 1, length: 1, pitch: 69 }] });
    assert.equal(peakOf(samples.slice(0, SAMPLE_RATE)), 0);
    assert.equal(cyclesIn(samples.slice(SAMPLE_RATE)), 440);
  });

  it('slides evenly in pitch', () => {
    const samples = samplesOf({ notes: [{ at: 0, length: 1, pitch: 69, slideTo: 81 }] });
    assert.equal(cyclesIn(samples), Math.ceil(440 / Math.LN2));
  });

  it('rings on into the start of its loop', () => {
    const samples = samplesOf({ notes: [{ at: 0.75, length: 0.5, pitch: 69 }], length: 1 });
    assert.equal(samples.length, SAMPLE_RATE);
    assert.ok(peakOf(samples.slice(0, 100)) > 0.1);
  });

  it('makes each effect audible and gentle, with no click at its ends', () => {
    for (const [name, tune] of Object.entries(EFFECTS)) {
      const samples = samplesOf(tune);
      assert.ok(peakOf(samples) > 0.05 && peakOf(samples) < 0.6, name);
      assert.ok(peakOf([samples[0], samples.at(-1)]) < 0.001, name);
    }
  });
});
