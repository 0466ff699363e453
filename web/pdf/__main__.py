"""Print the site that is built in the given folder. `tools.pdf` is the command."""

import sys
from pathlib import Path

from web.pdf import PDF
from web.pdf.printing import write_pdf

if __name__ == "__main__":
    site = Path(sys.argv[1])
    pages = write_pdf(site, site / PDF)
    print(f"Wrote {pages} pages to {site / PDF}")
