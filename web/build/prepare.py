"""The steps of the build that run inside Pyodide."""

import ast
import json
import marshal
import re
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_IMPORTED_BY_PYSCRIPT = ("asyncio", "base64", "html", "inspect", "warnings")
_NEVER_USED = re.compile(
    r"(xmlrpc|wsgiref|imaplib|mailbox|smtplib|ftplib|poplib|_pydatetime|_pyio|pickletools|multiprocessing)\b"
    r"|(_pyrepl|pdb|bdb|doctest|unittest|pydoc|optparse|xml)\b"
    r"|encodings/(cp(?!437|1252)|iso|mac_|koi|euc|shift|big5|gb|hz|johab|hp_|kz|ptcp|palmos|tis)"
)


async def frozen_lock(wheel: str) -> str:
    """The lock file with our wheel in it, so that the page loads it without importing micropip."""
    micropip = import_module("micropip")
    await micropip.install(f"emfs:{wheel}")
    lock = json.loads(micropip.freeze())
    for package in lock["packages"].values():
        package["file_name"] = Path(package["file_name"]).name
    return json.dumps(lock, indent=1)


def first_form() -> str:
    """The passage form as the page first shows it, so that it can be painted before Python starts."""
    from page.app import App
    from page.shell.actions import show
    from page.shell.routing import Screen

    app = App()
    form: str = json.loads(app.handle(json.dumps(show.call(Screen.RULING))))["regions"]["passage"]
    # The standard modules that the other screens use are to be compiled too.
    while app.import_next():
        pass
    return form


def credits() -> str:
    """Ours to the SRD, and the interpreter's own."""
    from page.rulebook.views import CREDIT

    return json.dumps({"srd": CREDIT, "python": {"version": sys.version.split()[0], "copyright": sys.copyright}})


def compile_ours(archive: str) -> None:
    """Swap each module for its bytecode, so that the page need not compile it."""
    _rewrite(archive, lambda name: name.endswith(".py"), optimize=0)


def compile_stdlib(archive: str) -> None:
    """The same for each standard module imported so far. Compiling them is half of start-up."""
    for name in _IMPORTED_BY_PYSCRIPT:
        import_module(name)
    files = {getattr(module, "__file__", None) or "" for module in sys.modules.values()}
    _rewrite(archive, {file.partition(".zip/")[2] for file in files}.__contains__, optimize=2)


def _without_its_prose(source: bytes) -> bytes:
    """Comments and docstrings are over half of the standard modules that stay as source."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0] = ast.Expr(ast.Constant(""))
    return ast.unparse(tree).encode()


def _rewrite(archive: str, compiled: Callable[[str], bool], optimize: int) -> None:
    with ZipFile(archive) as old:
        members = {name: old.read(name) for name in old.namelist() if not _NEVER_USED.match(name)}
    with ZipFile(archive, "w") as new:
        for name, content in members.items():
            if compiled(name):
                code = compile(content, name, "exec", dont_inherit=True, optimize=optimize)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            elif name.endswith(".py"):
                content = _without_its_prose(content)
            # With no time of its own, so that the same sources give the same bytes.
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            new.writestr(member, content, ZIP_DEFLATED, 9)
