"""Make the README's picture: python docs/screenshot.py out/crewai-1.15.28/report.html"""

import argparse
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

LARGEST = 250_000  # bytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="a report.html")
    parser.add_argument("--at", default="", help="a section or record to show in place of the top")
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("report.png"))
    arguments = parser.parse_args()
    if not arguments.page.is_file():
        parser.error(f"{arguments.page} does not exist. `make report` writes a page.")
    if not (chromium := shutil.which("chromium")):
        parser.error("No chromium is on PATH. Install it first.")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1360, "height": 1000}, offline=True)
        page.goto(f"{arguments.page.resolve().as_uri()}#{arguments.at}")
        if not arguments.at:  # two headlines, then one finding in full
            page.evaluate("document.querySelectorAll('.finding')[2]?.toggleAttribute('open')")
        page.wait_for_timeout(500)  # for the navigation to mark the section in view
        picture = page.screenshot()
    if len(picture) > LARGEST:
        parser.error(f"The picture takes {len(picture):,} bytes, over {LARGEST:,}. Choose another --at.")
    arguments.out.write_bytes(picture)


if __name__ == "__main__":
    main()
