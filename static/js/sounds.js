// A few quiet sounds, made on the spot. Each note is [hertz, start, length, loudness].
const TUNES = {
  move: [[190, 0, 0.07, 0.1], [150, 0.09, 0.08, 0.07]], // wheels over a rail joint
  turn: [[880, 0, 0.5, 0.035], [1320, 0, 0.3, 0.012]], // a platform bell
  end: [440, 554, 659].flatMap((hertz) => [[hertz, 0, 0.35, 0.025], [hertz, 0.4, 1.1, 0.025]]), // a whistle
};
let audio;

// The first sound opens the audio device, which is slow, so the move is painted first.
export function sound(name) {
  if (navigator.userActivation?.hasBeenActive && !document.hidden) requestAnimationFrame(() => setTimeout(play, 0, name));
}

export function soundIfHidden(name) {
  if (navigator.userActivation?.hasBeenActive && document.hidden) play(name);
}

function play(name) {
  audio ??= new AudioContext();
  for (const [hertz, start, length, loudness] of TUNES[name]) {
    const begins = audio.currentTime + start;
    const note = new OscillatorNode(audio, { frequency: hertz, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, begins).linearRampToValueAtTime(loudness, begins + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0005, begins + length);
    note.connect(volume).connect(audio.destination);
    note.start(begins);
    note.stop(begins + length);
  }
}
