import gzip
from io import BytesIO
from zipfile import ZipFile

import pytest

from elbowroom import InputError, read_scene


def zipped(*names):
    with ZipFile(content := BytesIO(), "w") as archive:
        for name in names:
            archive.writestr(name, "x")
    return content.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (zipped("[Content_Types].xml", "xl/workbook.xml"), "Excel workbook: save the sheet as CSV"),
        (zipped("word/document.xml"), "word processor"),
        (zipped("index.xml", "herolab/lead1.xml"), "Hero Lab portfolio: export a plain-text stat block"),
        (zipped("map"), "this is an archive: .*Universal VTT"),
        (gzip.compress(b"{}"), "this is an archive"),
        (b"GIF89a\x01\x00\x01\x00", "GIF picture: save it as PNG"),
        (b"%PDF-1.7\n", "PDF"),
        (b'{"header": {}, "world": {}}', "Dungeondraft save: export it as Universal VTT"),
        (b'<?xml version="1.0"?>\n<map width="2" tilewidth="32">', "Tiled map"),
    ],
    ids=range(9),
)
def test_another_programs_file_is_told_what_it_is_and_what_to_bring(content, message):
    with pytest.raises(InputError, match=message):
        read_scene(content)
