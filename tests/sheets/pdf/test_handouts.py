import io

import pdfplumber
import pytest

from huun.core.reference import Chapter, Paragraph, Topic
from huun.drawing.reference import Reference
from huun.exchange.pdf_export import make_pdf
from huun.games.registry import KINDS
from huun.pdf.gm_screen import draw_gm_screen
from huun.pdf.options import PrintOptions
from huun.pdf.pen import Pen


def words_on_the_paper(data):
    with pdfplumber.open(io.BytesIO(data)) as pdf:
        return [word["text"] for page in pdf.pages for word in page.extract_words() if word["bottom"] < page.height]


def test_a_topic_taller_than_a_column_goes_on_in_the_next():
    rules = [f"rule{n}" for n in range(90)]
    topic = Topic(id="long", name="Long", blocks=tuple(map(Paragraph, rules)))
    pen = Pen(PrintOptions(), "")
    chapter = Chapter(id="one", name="One", picture="tepeu", topics=(topic,))
    draw_gm_screen(pen, "Game", Reference((chapter,), lambda *_: None))
    assert set(rules) <= set(words_on_the_paper(pen.finish()))


@pytest.mark.parametrize("kind", ["hunger-rules", "karma-rules", "repute-rules", "repute-dangers"])
def test_a_handout_gives_a_long_title_in_full(kind):
    title = [f"evening{n}" for n in range(18)]
    pdf = make_pdf([KINDS[kind].model(name=" ".join(title))], PrintOptions())
    assert " ".join(title) in " ".join(words_on_the_paper(pdf.data))
