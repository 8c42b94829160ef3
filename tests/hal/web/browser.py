"""The simulator's page in real Chromium, seen as a player sees it."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tools.chromium import CHROMIUM, chromium

DESKTOP = {"viewport": {"width": 1280, "height": 720}}
_PHONE = {"has_touch": True, "is_mobile": True}
UPRIGHT_PHONE = {"viewport": {"width": 360, "height": 640}, **_PHONE}
SIDEWAYS_PHONE = {"viewport": {"width": 640, "height": 360}, **_PHONE}

# Notes what WebAudio is asked to play, and what is added to the live region, and changes neither.
_EAVESDROP = """
window.sounds = [];
window.spoken = [];
const { setValueAtTime } = AudioParam.prototype;
AudioParam.prototype.setValueAtTime = function (value, time) {
  (this.steps ??= []).push([value, time]);
  return setValueAtTime.call(this, value, time);
};
const { connect, disconnect } = AudioNode.prototype;
OscillatorNode.prototype.connect = function (gate) {
  gate.sound = { wave: this.type, pitches: this.frequency.steps, gains: gate.gain.steps };
  sounds.push(gate.sound);
  return connect.call(this, gate);
};
GainNode.prototype.disconnect = function () {
  this.sound.cut = true;
  disconnect.call(this);
};
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "speech") spoken.push(...[...addedNodes].map((line) => line.textContent));
  }
}).observe(document, { childList: true, subtree: true });
"""

_DROP = """([name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt())], name));
  for (const type of ["dragover", "drop"]) {
    document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }));
  }
}"""

_LEDS = """(leds) => leds.map(({ style }) => style.getPropertyValue("--hue").split(" ").map(
  (channel) => Math.round(channel * style.getPropertyValue("--light") ** 2)))"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("no chromium on PATH (on Debian: apt install chromium)")
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_page(browser):
    """Opens pages, and fails the test if a script breaks or the security policy blocks anything."""
    pages, errors = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(link, device=DESKTOP):
        page = browser.new_page(**device)
        pages.append(page)
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", note)
        page.add_init_script(_EAVESDROP)
        page.goto(link)
        expect(page.locator("#panel[aria-label]")).to_be_attached()
        return page

    yield open_page
    for page in pages:
        page.close()
    assert not errors


def expect_texts(page, *texts):
    expect(page.locator("#panel")).to_have_attribute("aria-label", "\n".join(texts))


def panel_image(page):
    address = page.evaluate("document.getElementById('panel').toDataURL()")
    picture = Image.open(BytesIO(b64decode(address.partition(",")[2])))
    return picture.getchannel("A").convert("1")


def ring_colors(page):
    return [tuple(color) for color in page.eval_on_selector_all("#ring i", _LEDS)]


def drop_file(page, name, content):
    page.evaluate(_DROP, [name, b64encode(content).decode()])
