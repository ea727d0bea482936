"""The job that writes the PDF for measuring a printer's scale and back offset."""

from collections.abc import Mapping
from pathlib import Path

from pnp.api.caller import Caller
from pnp.api.untouched import is_untouched_pdf, pdf_title
from pnp.base.errors import refusal
from pnp.base.files import check_outputs, write_file
from pnp.base.messages import msg, spoken_language
from pnp.config import print_files, with_print_options
from pnp.kit.art.look import Look
from pnp.kit.calibration import calibration_pages
from pnp.kit.render.pdf import write_pdf
from pnp.model import PrintOptions


def calibrate(out: Path, flags: Mapping[str, str], caller: Caller) -> None:
    options = with_print_options(PrintOptions(language=spoken_language()), flags)
    check_outputs([out], print_files(options))
    if not options.is_duplex:
        raise refusal(
            msg(
                "only duplex printing has an offset to measure, not '{backs}'",
                "Use --backs duplex or --backs duplex-short.",
                backs=options.backs,
            )
        )
    look = Look.of(options)
    title = look.language.say("calibrate_title")
    pdf = write_pdf(calibration_pages(look), title, options.backs, subject="calibration")

    def is_ours(file: Path) -> bool:
        old = file.read_bytes()
        # The first release gave it no subject.
        is_sheet = b"/Subject (calibration)" in old or pdf_title(old) == pdf_title(pdf)
        return is_sheet and is_untouched_pdf(old)

    caller.warn((*look.warnings(), *write_file(out, pdf, is_ours)))
