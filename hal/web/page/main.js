// Connects the page's parts to the box.

import { labelButtons, watchButtons } from "./buttons.js";
import { play, silence } from "./buzzer.js";
import { limitFiles, showReceipt, watchFiles } from "./files.js";
import { connect, send } from "./link.js";
import { darkenPanel, showFrame } from "./panel.js";
import { darkenRing, showRing } from "./ring.js";
import { announce, expectAnswer } from "./speech.js";
import { useWords, word } from "./words.js";

const status = document.getElementById("status");

function onNews({ words, frame, ring, sound, bytesToSend, receipt }) {
  status.textContent = "";
  if (words) useWords(words);
  if (frame) {
    showFrame(frame);
    labelButtons(frame.labels);
    announce(frame);
  }
  if (ring) showRing(ring);
  if (sound) play(sound);
  if (bytesToSend) limitFiles(bytesToSend);
  if (receipt) showReceipt(receipt);
}

function onLost() {
  if (status.textContent) return; // said once, however many tries fail
  status.textContent = word("gone");
  darkenPanel();
  darkenRing();
  silence();
  labelButtons({});
  announce({ texts: [] });
}

watchButtons((name) => {
  expectAnswer();
  send(name);
});
watchFiles(send);
connect(onNews, onLost);
