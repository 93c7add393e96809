"""Makes the archives of Python small and quick to load. It runs inside Pyodide, whose bytecode it writes."""

import ast
import marshal
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

Members = dict[str, bytes]
Definition = ast.ClassDef | ast.FunctionDef

_SITECUSTOMIZE = Path(__file__).with_name("sitecustomize.py")
_IMPORTED_BY_PYSCRIPT = ("asyncio", "base64", "html", "inspect", "warnings")
_NEVER_USED = re.compile(
    r"(xmlrpc|wsgiref|imaplib|mailbox|smtplib|ftplib|poplib|_pydatetime|_pyio|pickletools|multiprocessing)\b"
    r"|(_pyrepl|pdb|bdb|doctest|unittest|pydoc|optparse|xml)\b"
    r"|encodings/(cp(?!437|1252)|iso|mac_|koi|euc|shift|big5|gb|hz|johab|hp_|kz|ptcp|palmos|tis)"
)


def compile_ours(archive: str, *, keep_annotations: bool) -> None:
    """Swap each module for its bytecode, so that the page need not compile it."""
    members = {}
    for name, content in _read(archive).items():
        if name.endswith(".py"):
            tree = _without_prose(content)
            members[f"{name}c"] = _bytecode(name, tree if keep_annotations else _without_annotations(tree))
        else:
            members[name] = content
    Path(archive).write_bytes(_zipped(members, ZIP_DEFLATED))


def pack_wheel(wheel: str) -> None:
    """The page's own copy holds the package as one archive, which `main.py` imports from."""
    members = _read(wheel)
    package = {name: members.pop(name) for name in list(members) if name.startswith("elbowroom/")}
    _pack(wheel, members | {"elbowroom.zip": _zipped(package, ZIP_STORED)})


def pack_page(archive: str) -> None:
    """Nobody else needs the plain archive."""
    _pack(archive, _read(archive))
    Path(archive).unlink()


def customize_stdlib(archive: str, customized: str) -> None:
    """Write a copy for the rehearsal, with `sitecustomize.py` in it."""
    source = _SITECUSTOMIZE.read_bytes()
    Path(customized).write_bytes(_zipped(_read(archive) | {"sitecustomize.py": source}, ZIP_STORED))


def compile_stdlib(archive: str) -> None:
    """The same for each standard module imported so far. Compiling them is half of start-up."""
    for name in _IMPORTED_BY_PYSCRIPT:
        import_module(name)
    site = import_module("sitecustomize")
    # Version 2 does not mark shared objects, so the same sources give the same bytes.
    customization = {
        "sitecustomize.pyc": _bytecode("sitecustomize.py", _without_prose(_SITECUSTOMIZE.read_bytes())),
        site.FILE: marshal.dumps(site.compiled, 2),
    }
    used = {(getattr(module, "__file__", None) or "").partition(".zip/")[2] for module in sys.modules.values()}
    sources = {name: content for name, content in _read(archive).items() if not _NEVER_USED.match(name)}
    members = {}
    for name, content in sources.items():
        if name in used:
            members[f"{name}c"] = _bytecode(name, _without_prose(content))
        else:
            members[name] = ast.unparse(_without_prose(content)).encode() if name.endswith(".py") else content
    Path(archive).write_bytes(_zipped(members, ZIP_DEFLATED))
    _pack(archive, members | customization)


def _without_prose(source: bytes) -> ast.Module:
    """A dataclass is left a docstring of one letter, since writing one for it is slow."""
    tree = ast.parse(source)
    for node in (tree, *_definitions(tree)):
        if ast.get_docstring(node, clean=False):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        if isinstance(node, ast.ClassDef) and any("dataclass" in ast.unparse(one) for one in node.decorator_list):
            node.body.insert(0, ast.fix_missing_locations(ast.copy_location(ast.Expr(ast.Constant(".")), node)))
    return tree


def _without_annotations(tree: ast.Module) -> ast.Module:
    """Those of functions, each of which compiles to a second function. A class keeps its own, which are its fields."""
    for node in _definitions(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
            for argument in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs):
                argument.annotation = None
    return tree


def _definitions(parent: ast.Module | Definition) -> Iterator[Definition]:
    for node in parent.body[:]:
        if isinstance(node, Definition):
            yield node
            yield from _definitions(node)


def _bytecode(name: str, tree: ast.Module) -> bytes:
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(tree, name, "exec", dont_inherit=True))


def _read(archive: str) -> Members:
    with ZipFile(archive) as files:
        return {name: files.read(name) for name in files.namelist()}


def _zipped(members: Members, compression: int) -> bytes:
    archive = BytesIO()
    with ZipFile(archive, "w") as files:
        for name, content in members.items():
            # With no time of its own, so that the same sources give the same bytes.
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            files.writestr(member, content, compression, 9)
    return archive.getvalue()


def _pack(archive: str, members: Members) -> None:
    """Write a copy that is compressed as a whole, and so is a third smaller than one compressed file by file."""
    zstd = import_module("compression.zstd")  # newer than the Python that checks this file
    Path(f"{archive}.zst").write_bytes(zstd.compress(_zipped(members, ZIP_STORED), level=17))
