from base64 import b64encode

from tests.browser.checks import assert_accessible
from tests.browser.harness import PHONE
from tests.sheets.friday import cells, joined

PIXELS = """async source => {
    const bytes = Uint8Array.from(atob(source), letter => letter.charCodeAt());
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const rows = (top, depth) =>
        new Uint32Array(pen.getImageData(0, top, image.width, depth).data.buffer);
    const inked = band => new Set(band).size > 20;
    return {
        solid: rows(0, image.height).every(pixel => pixel >>> 24 === 255),
        title: inked(rows(40, 40)),
        chart: inked(rows(image.height / 2, 100)),
    };
}"""


def test_a_chart_is_saved_as_a_solid_picture_under_its_finding(visit):
    page = visit("score-sheet.ipynb", PHONE)
    sheet = joined(cells("wide"), ",").replace("West", "<b>W</b>").encode()
    upload = {"name": "friday.csv", "mimeType": "text/csv", "buffer": sheet}
    page.get_by_label("Open a file").set_input_files(upload)
    with page.expect_download(timeout=60_000) as saved:
        page.get_by_role("button", name="Save as a picture").first.click(timeout=60_000)
    assert saved.value.suggested_filename.endswith(".png")
    pixels = page.evaluate(PIXELS, b64encode(saved.value.path().read_bytes()).decode())
    assert pixels == {"solid": True, "title": True, "chart": True}
    assert_accessible(page)
