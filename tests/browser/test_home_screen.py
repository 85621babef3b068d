"""The page as a home screen and a chat program see it."""

import re
import struct

from roundhouse.tools.site import build
from tests.browser.visitor import PHONE

# An icon's size, whether it is opaque, and how far its art reaches from the middle, as a share of its width.
MEASURE = """async (address) => {
  const image = await createImageBitmap(await (await fetch(address)).blob());
  const { width, height } = image, canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  let opaque = true, reach = 0;
  for (let i = 0; i < width * height; i++) {
    opaque &&= data[4 * i + 3] === 255;
    if ([0, 1, 2].some((part) => Math.abs(data[4 * i + part] - data[part]) > 8))
      reach = Math.max(reach, Math.hypot((i % width) / width - 0.5, i / width / height - 0.5));
  }
  return { sizes: `${width}x${height}`, opaque, reach };
}"""


def test_the_page_can_be_installed_and_its_icons_survive_any_mask(visit, host):
    visitor = visit(PHONE)
    page = visitor.page
    page.route("**/*.{js,mjs}", lambda route: route.abort())  # none of this waits for Python
    page.goto(host.address)
    browser = visitor.context.new_cdp_session(page)
    found = browser.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.address
    against = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in against} <= {"in-incognito"}

    icons = page.request.get(found["url"]).json()["icons"]
    assert {(icon["purpose"], icon["sizes"]) for icon in icons} == {
        ("any", "192x192"),
        ("any", "512x512"),
        ("maskable", "512x512"),
    }
    for icon in icons:
        measured = page.evaluate(MEASURE, icon["src"])
        assert (measured["sizes"], measured["opaque"]) == (icon["sizes"], True)
        assert 0.3 < measured["reach"] <= (0.4 if icon["purpose"] == "maskable" else 0.55)
    # An iPhone fills whatever is transparent with black.
    assert page.evaluate(MEASURE, page.get_attribute("[rel=apple-touch-icon]", "href"))["opaque"]


def test_a_link_has_a_title_and_a_picture_without_any_script(files, tmp_path, monkeypatch):
    monkeypatch.setattr(build, "site", lambda: files)
    build.build(tmp_path, "https://example.org/games")
    page = (tmp_path / "index.html").read_text("utf-8")
    told = dict(re.findall(r'<meta property="og:(\w+)" content="(.*?)">', page))
    assert told["title"] == "Roundhouse"
    assert "board games" in told["description"]
    assert told["image"] == "https://example.org/games/preview.png"
    picture = (tmp_path / "preview.png").read_bytes()
    width, height = struct.unpack(">II", picture[16:24])
    assert width >= 600
    assert height >= 315
    assert len(picture) < 600_000  # the most that WhatsApp shows
