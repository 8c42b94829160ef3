// Tells a screen reader what is new on the panel. It reads out each line added to the region.

const BARE_NUMBER = /^\d+$/;

const region = document.getElementById("speech");
let before = [];
let answerExpected = false;

// A number that changes after a press is a choice or a score, not the clock.
export function expectAnswer() {
  answerExpected = true;
}

export function announce(frame) {
  // Moving through a list changes no text, so the highlighted row counts as one more.
  const texts = frame.selected ? [...frame.texts, `▶ ${frame.selected}`] : frame.texts;
  const fresh = texts.filter((text) => !before.includes(text));
  // A line goes when its text does, so that a hidden card cannot be read back from here.
  for (const line of [...region.children]) {
    if (!texts.includes(line.textContent)) line.remove();
  }
  for (const text of fresh) {
    if (answerExpected || !isMereTick(text)) {
      region.appendChild(document.createElement("p")).textContent = text;
    }
  }
  if (fresh.length) answerExpected = false;
  before = texts;
}

// Of a countdown, only the tens are worth saying.
function isMereTick(text) {
  return BARE_NUMBER.test(text) && text % 10 !== 0 && before.includes(String(Number(text) + 1));
}
