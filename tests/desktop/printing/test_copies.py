import pytest

from huun_desktop.printing.output import in_copies


@pytest.mark.parametrize(
    ("collated", "two_sided", "sides"),
    [
        (True, False, [1, 2, 3, 1, 2, 3]),
        (False, False, [1, 1, 2, 2, 3, 3]),
        (True, True, [1, 2, 3, None, 1, 2, 3, None]),
        (False, True, [1, 2, 1, 2, 3, None, 3, None]),
    ],
)
def test_two_copies_of_three_pages(collated, two_sided, sides):
    assert in_copies([1, 2, 3], 2, collated=collated, two_sided=two_sided) == sides
