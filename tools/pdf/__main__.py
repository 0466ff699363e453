"""Write the built site as one PDF, into the site's folder: python -m tools.pdf"""

import argparse

from tools.chromium import find_chromium
from tools.pdf import PDF
from tools.pdf.printing import write_pdf
from tools.serve import SITE

if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.pdf", description=__doc__)
    parser.parse_args()
    if not (SITE / "index.html").exists():
        parser.error("the site is not built. Run: jupyter-book build .")
    if not find_chromium():
        parser.error("the PDF needs Chromium or Chrome on the PATH.")
    print(f"Wrote {write_pdf(SITE, SITE / PDF)} pages to {SITE / PDF}")
