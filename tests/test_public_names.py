import re
import sys
from importlib import import_module
from inspect import Parameter, Signature, isclass, signature
from pathlib import Path
from unittest.mock import patch

import elbowroom

LIBRARY = (Path(__file__).parent.parent / "docs/scripting.md").read_text("utf-8").partition("## `elbowroom fit`")[0]
FIRST_CELLS = " ".join(re.findall(r"^\| (.*?) \|", LIBRARY, re.MULTILINE))
FUNCTIONS = dict(re.findall(r"`(\w+)(\(.*?\))`", FIRST_CELLS))
CLASSES = set(re.findall(r"`([A-Z]\w+)`", LIBRARY))


def test_the_docs_name_exactly_the_public_names():
    assert sorted({*FUNCTIONS, *CLASSES}) == sorted(elbowroom.__all__) == dir(elbowroom)


def test_each_public_name_is_what_the_docs_describe():
    for name in CLASSES:
        assert isclass(found := getattr(elbowroom, name))
        assert found.__name__ == name
    for name, documented in FUNCTIONS.items():
        function = getattr(elbowroom, name)
        bare = [each.replace(annotation=Parameter.empty) for each in signature(function).parameters.values()]
        assert (function.__name__, str(Signature(bare))) == (name, documented.replace('"', "'"))


def test_importing_the_package_imports_none_of_its_modules():
    def loaded():
        return [name for name in sys.modules if name.partition(".")[0] == "elbowroom"]

    with patch.dict(sys.modules):
        for name in loaded():
            del sys.modules[name]
        import_module("elbowroom")
        assert loaded() == ["elbowroom"]
