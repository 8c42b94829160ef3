// The ring of LEDs, clockwise from the top.

const ring = document.getElementById("ring");

export function showRing(colors) {
  colors.forEach((color, index) => {
    const led = ring.children[index] ?? addLed(index / colors.length);
    // A dim LED is a faint light of a pure colour, where the same numbers on a screen are mud.
    const peak = Math.max(...color);
    const hue = color.map((channel) => Math.round((255 * channel) / (peak || 1)));
    led.style.setProperty("--hue", hue.join(" "));
    led.style.setProperty("--light", Math.sqrt(peak / 255));
  });
}

export function darkenRing() {
  for (const led of ring.children) led.style.setProperty("--light", 0);
}

function addLed(turn) {
  const led = ring.appendChild(document.createElement("i"));
  led.style.setProperty("--angle", `${turn}turn`);
  return led;
}
