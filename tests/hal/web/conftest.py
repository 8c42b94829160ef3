from contextlib import ExitStack

import pytest

from hal.web.door import Door
from tests.hal.web.bench import Bench
from tests.hal.web.browser import browser, open_page  # noqa: F401 - fixtures


@pytest.fixture
def benches():
    with ExitStack() as stack:
        yield lambda door: stack.enter_context(Bench(door))


@pytest.fixture
def bench(benches):
    return benches(Door.private(0))
