// The panel: the box's own pixels, as large as the glass allows.

const LIT = [222, 244, 255, 255];
// Pixels of equal size look best, but are not worth a much smaller picture.
const LEAST_SHARE_OF_GLASS = 0.8;

const canvas = document.getElementById("panel");
const context = canvas.getContext("2d");

export function showFrame({ pixels, brightness, texts }) {
  const bytes = atob(pixels); // row by row, eight pixels a byte, the leftmost in the top bit
  const image = context.createImageData(canvas.width, canvas.height);
  for (let pixel = 0; pixel < bytes.length * 8; pixel++) {
    if (bytes.charCodeAt(pixel >> 3) & (0x80 >> (pixel & 7))) image.data.set(LIT, pixel * 4);
  }
  context.putImageData(image, 0, 0);
  canvas.style.opacity = Math.sqrt(brightness); // half the light looks more than half as bright
  canvas.setAttribute("aria-label", texts.join("\n"));
}

export function darkenPanel() {
  showFrame({ pixels: "", brightness: 0, texts: [] });
}

function fit([{ contentRect: glass }]) {
  const most = devicePixelRatio * Math.min(glass.width / canvas.width, glass.height / canvas.height);
  const whole = Math.floor(most);
  const scale = whole / most >= LEAST_SHARE_OF_GLASS ? whole : most;
  canvas.style.setProperty("--pixel", `${scale / devicePixelRatio}px`);
}

new ResizeObserver(fit).observe(document.getElementById("glass"));
