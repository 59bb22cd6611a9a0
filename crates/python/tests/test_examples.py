"""The examples in the docstrings and in the manual, run as they are written."""

import doctest
import inspect
import shutil

import ninefold
import pytest

PUBLIC = [getattr(ninefold, name) for name in ninefold.__all__]


@pytest.mark.parametrize(
    "item",
    [ninefold, ninefold.Board, *filter(inspect.isfunction, PUBLIC)],
    ids=lambda it: it.__name__,
)
def test_a_docstring_has_an_example_that_runs(item, puzzle, solution):
    names = {"ninefold": ninefold, "puzzle": puzzle, "solution": solution}
    example = doctest.DocTestParser().get_doctest(item.__doc__, names, item.__name__, None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize("page", ["docs/python.md", "docs/data-sets.md", "crates/python/README.md"])
def test_a_page_shows_what_is_printed(root, page, tmp_path, monkeypatch):
    shutil.copytree(root / "fixtures", tmp_path / "fixtures")
    monkeypatch.chdir(tmp_path)
    flags = doctest.NORMALIZE_WHITESPACE | doctest.ELLIPSIS
    failed, attempted = doctest.testfile(str(root / page), module_relative=False, optionflags=flags)
    assert attempted > 0
    assert failed == 0
