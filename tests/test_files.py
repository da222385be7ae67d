import pytest

from finspan.errors import InputError
from finspan.files import atomic_path, parse_xml, read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "Ä",
        "–",
        "§",
        "in€ | 2½ m²",
        "Vorräte",
        "Es sind 5 €.",
        "„Maß“ – § 3\nT€ 5\n",
        '{"text": "Größe ²"}',
        "|€|€|\n|–|–|",
    ],
)
def test_text_reads_the_same_in_every_encoding(tmp_path, text, encoding):
    path = tmp_path / "a.txt"
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_text(path) == text


def test_binary_and_missing_files_are_refused(tmp_path):
    path = tmp_path / "a.txt"
    with pytest.raises(InputError, match="cannot be read"):
        read_text(path)
    path.write_bytes(b"PK\x03\x04\x00\x00")
    with pytest.raises(InputError, match="is not text"):
        read_text(path)


def test_xml_expands_its_own_entities_but_opens_no_other_file(tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("elsewhere")
    assert parse_xml(b'<!DOCTYPE a [<!ENTITY e "here">]><a>&e;</a>', "a.xml").text == "here"
    with pytest.raises(InputError, match="malformed XML"):
        parse_xml(f'<!DOCTYPE a [<!ENTITY e SYSTEM "{other}">]><a>&e;</a>'.encode(), "a.xml")


def test_target_is_replaced_only_on_success(tmp_path):
    target = tmp_path / "out" / "a.txt"
    with atomic_path(target) as path:
        path.write_text("first")
        assert not target.exists()

    def fail_halfway():
        with atomic_path(target) as path:
            path.write_text("second")
            raise RuntimeError

    with pytest.raises(RuntimeError):
        fail_halfway()
    assert [file.read_text() for file in target.parent.iterdir()] == ["first"]
