"""Drives the page through Selenium, with real clicks."""

from selenium.common.exceptions import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import HAND, OVER

PATIENCE = 120  # seconds
LANDSCAPE, NARROW = (1024, 700), (500, 860)  # a desktop window cannot be as narrow as a phone
KEEP_DRAWING = """window.drawing = setInterval(() => {
  document.body.style.backgroundColor = document.body.style.backgroundColor ? "" : "black";
}, 500)"""
STILL = """
const frame = () => new Promise(requestAnimationFrame);
const moving = () => document.getAnimations().some((a) => a.playState === "running");
const inPlace = (card) => {
  const [drawn, place] = [card, card.parentElement].map((e) => e.getBoundingClientRect());
  return Math.abs(drawn.x - place.x) < 1 && Math.abs(drawn.y - place.y) < 1;
};
if (moving()) return false;
return frame().then(frame).then(() =>
  !moving() && [...document.querySelectorAll(arguments[0])].every(inPlace));
"""
COUNT_PIXELS = """
const png = Uint8Array.from(atob(arguments[0]), (letter) => letter.charCodeAt(0));
return createImageBitmap(new Blob([png], { type: "image/png" })).then((image) => {
  const { x, y, width, height } = arguments[1].getBoundingClientRect();
  const canvas = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d");
  canvas.drawImage(image, 0, 0, innerWidth, innerHeight);
  const { data } = canvas.getImageData(x, y, width, height);
  let [paper, red] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [r, g, b] = [data[at], data[at + 1], data[at + 2]];
    paper += Math.min(r, g, b) > 190;
    red += r - Math.max(g, b) > 90;
  }
  return [paper, red].map((count) => count / (data.length / 4));
});
"""


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url, self.run = driver, url, driver.execute_script

    def wait(self, condition, what):
        try:
            return WebDriverWait(self.driver, PATIENCE, 0.1).until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"Waited in vain for {what}, in phase {self.phase}") from None

    def store(self, stored):
        """From a file of the same origin, since WebDriver runs no script before a page's own."""
        self.driver.get(self.url + "licences.txt")
        for key, text in stored.items():
            self.run("localStorage.setItem(...arguments)", key, text)

    def open(self, fragment=""):
        self.driver.get("about:blank")
        self.driver.get(self.url + fragment)

    def resize(self, size):
        """Sets the size of the page, whatever the window adds around it."""
        extra = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(size[0] + extra[0], size[1] + extra[1])
        self.wait(lambda: tuple(self.run("return [innerWidth, innerHeight]")) == size, size)

    @property
    def phase(self):
        return self.run("return document.body?.dataset.phase")

    def until(self, *phases):
        self.wait(lambda: self.phase in (*phases, "error"), phases)
        phase = self.phase
        assert phase in phases
        return phase

    def until_still(self):
        """A busy WebKit calls an animation finished before it has put the card down."""
        self.wait(lambda: self.run(STILL, HAND), "the cards to come to rest")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def click(self, selector):
        find = """return [...document.querySelectorAll(arguments[0])]
          .find((element) => !element.disabled && element.getClientRects().length)"""
        self.wait(lambda: self.run(find, selector), selector).click()

    def press(self, action):
        self.click(f'[data-action="{action}"]')

    def start(self, **choices):
        self.until("menu")
        for name, value in choices.items():
            self.click(f'input[name="{name}"][value="{value}"]')
        self.press("start")

    def hand(self):
        return [card.get_dom_attribute("data-card") for card in self.all(HAND)]

    def points(self):
        return [int(self.all(f'[data-points="{player}"]')[0].text) for player in (0, 1)]

    def play(self):
        self.until_still()  # a card still flying in lies under the others
        card = f'{HAND}[data-card="{self.hand()[0]}"]'
        self.click(card)
        self.wait(lambda: not self.all(card), "the card to leave the hand")

    def play_out(self):
        while self.until("play", *OVER) == "play":
            self.play()

    def screenshot(self):
        """WebKit answers with its next frame, so a still page must be made to draw some."""
        self.run(KEEP_DRAWING)
        picture = self.driver.get_screenshot_as_base64()
        self.run("clearInterval(window.drawing)")
        return picture

    def paper_and_red(self, element):
        """The shares of its pixels on screen that are near white, and clearly red."""
        return self.run(COUNT_PIXELS, self.screenshot(), element)
