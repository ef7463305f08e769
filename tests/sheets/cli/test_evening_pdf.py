"""Which evening of a campaign `huun pdf` prints."""

import json
import re
from pathlib import Path

from support import Printout


def test_the_evening_is_the_next_to_play_unless_another_is_asked_for(huun):
    evenings = [{"scenes": [{"name": name, "done": name == "First"}]} for name in ("First", "Second", "Third")]
    Path("year.huun").write_text(json.dumps({"format": 2, "kind": "hunger-campaign", "evenings": evenings}), "utf-8")
    command, output = "pdf year.huun -o out.pdf --parts scenes", Path("out.pdf")
    code, _, error = huun(f"{command} --evening 4")
    assert code == 1 and "There is no evening 4: the campaign has 3." in error and not output.exists()
    for more, name in (("", "Second"), ("--evening 1", "First"), ("--evening 3", "Third")):
        assert huun(f"{command} {more}")[0] == 0
        assert re.findall("First|Second|Third", Printout(output).text) == [name]


def test_a_hero_has_no_evenings_and_is_printed_whole(huun):
    code, _, error = huun("pdf ix.huun -o out.pdf --evening 2")
    assert code == 0 and "has no evenings" in error
