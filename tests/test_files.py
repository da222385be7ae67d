import zipfile

import pytest

from finspan import files
from finspan.errors import InputError
from finspan.files import atomic_folder, atomic_path, open_archive, parse_xml, read_bytes, read_text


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


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "a.htm").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 10**6)
    with pytest.raises(InputError, match="has 501 MB; the limit is 500 MB"):
        read_bytes(path)


@pytest.mark.parametrize("depth", [201, 5000])
def test_xml_past_the_nesting_limit_is_refused(depth):
    assert parse_xml(b"<a>" * 200 + b"</a>" * 200, "a.xml").tag == "a"
    with pytest.raises(InputError, match="nested too deeply"):
        parse_xml(b"<a>" * depth + b"</a>" * depth, "a.xml")


def test_entities_cannot_multiply_a_file():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(7))
    with pytest.raises(InputError, match="malformed XML"):
        parse_xml(f'<!DOCTYPE a [<!ENTITY e0 "ha">{entities}]><a>&e7;</a>'.encode(), "a.xml")


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ({"file_size": 2 * 10**9}, "expands to 2,000 MB; the limit is 1,000 MB"),
        ({"file_size": 6 * 10**8}, "a.xml: has 600 MB"),
        ({"file_size": 10}, "Bad CRC"),
        ({"flag_bits": 1}, "password"),
        ({"compress_type": zipfile.ZIP_BZIP2}, "Deflate"),
    ],
)
def test_an_archive_is_held_to_its_limits_and_its_word(tmp_path, claim, cause):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.xml", "x" * 1000)
        for name, value in claim.items():
            setattr(archive.getinfo("a.xml"), name, value)
    with pytest.raises(InputError, match=cause), open_archive(path) as archive:
        archive.read("a.xml")


def test_an_archive_of_too_many_files_is_refused(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        for number in range(files.MAX_MEMBERS + 1):
            archive.writestr(str(number), "")
    with pytest.raises(InputError, match="holds 10,001 files"), open_archive(path):
        pass


def test_a_folder_is_replaced_only_by_a_complete_one(tmp_path):
    def write_folder(name, size):
        with atomic_folder(tmp_path / "model") as draft:
            draft.mkdir()
            (draft / name).write_bytes(bytes(size))

    write_folder("first", 1)
    with pytest.raises(ValueError, match="negative"):
        write_folder("second", -1)
    assert [path.name for path in tmp_path.rglob("*")] == ["model", "first"]
    write_folder("third", 1)
    assert [path.name for path in tmp_path.rglob("*")] == ["model", "third"]
