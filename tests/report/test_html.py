from pnp.base.messages import Wording
from pnp.report.document import Document, Text
from pnp.report.html import document_html


def test_codes_that_steer_text_are_spelt_out_in_names_and_in_messages():
    name = "a\u202eb\x1b<i>"
    page = document_html(Document(name, [Text(Wording("Set {name}")(name=name))]))
    assert page.count("a\\u202eb\\x1b&lt;i&gt;") == 3
