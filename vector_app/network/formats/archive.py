"""A lab from the bytes of an upload: one lab file, or a zip archive whose contents are all that the lab can read."""

import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from vector_app.network import limits
from vector_app.network.formats.importing import Imported, read_lab
from vector_app.network.lab.file import LabFileError
from vector_app.network.lab.yaml_reader import Unreadable

MOST_ENTRIES = 1000
DEEPEST = 20
MOST_NAMED = 5
LAB_PATTERNS = (("lab.yaml",), ("*.clab.yml", "*.clab.yaml"), ("*.yml", "*.yaml"))
"""An archive's lab is the one file that fits the first of these that any file fits."""

_ENCRYPTED = 0x1


def read_upload(name: str, content: bytes, inside: str = "") -> Imported:
    """`inside` names the lab file in an archive that holds several. Raises `LabFileError`."""
    with TemporaryDirectory(prefix="vector-upload-") as folder:
        root = Path(folder)
        try:
            if len(content) > limits.FILE_BYTES.value:
                raise Unreadable(None, f"it is larger than {limits.FILE_BYTES}")
            if content.startswith(b"PK") and (name.lower().endswith(".zip") or zipfile.is_zipfile(io.BytesIO(content))):
                chosen = _unpack(content, inside, root)
                name = f"{name}: {chosen}"
            else:
                chosen = f"{PurePosixPath(name).name.partition('.')[0][:50]}.yaml"
                (root / chosen).write_bytes(content)
            return read_lab(root / chosen, root)
        except Unreadable as error:
            raise LabFileError([error.mistake], name) from None
        except LabFileError as error:
            raise LabFileError(error.mistakes, name) from None


@contextmanager
def _damage_explained() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, OverflowError, ValueError):
        raise Unreadable(None, "the archive is damaged, and cannot be unpacked") from None


def _unpack(content: bytes, inside: str, root: Path) -> str:
    with _damage_explained(), zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        if len(entries) > MOST_ENTRIES:
            raise Unreadable(None, f"it has {len(entries):,} entries, and the limit is {MOST_ENTRIES:,}")
        # zipfile never inflates more than an entry declares, so the declared sizes can be trusted.
        if sum(entry.file_size for entry in entries) > limits.FILE_BYTES.value:
            raise Unreadable(None, f"unpacked, it is larger than {limits.FILE_BYTES}")
        for entry in entries:
            if objection := _objection(entry):
                raise Unreadable(None, f"{entry.filename[:100]!r} {objection}")
        chosen = _lab_among([entry.filename for entry in entries if not entry.is_dir()], inside)
        archive.extractall(root)
        return chosen


def _objection(entry: zipfile.ZipInfo) -> str:
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or not path.parts:
        return "would lie outside the archive"
    if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG, stat.S_IFDIR):
        return "is a link or a device, and an archive may hold only files and folders"
    if len(path.parts) > DEEPEST:
        return f"is more than {DEEPEST} folders deep"
    if entry.flag_bits & _ENCRYPTED:
        return "is encrypted"
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return "is not packed with Deflate, the usual method"
    return ""


def _lab_among(names: list[str], inside: str) -> str:
    paths = [PurePosixPath(name) for name in names if not PurePosixPath(name).name.startswith("._")]
    if inside:
        wanted = PurePosixPath(inside).parts
        found = [path for path in paths if path.parts == wanted]
        found = found or [path for path in paths if path.parts[-len(wanted) :] == wanted]
    else:
        fits = ([path for path in paths if any(map(path.match, patterns))] for patterns in LAB_PATTERNS)
        found = next(filter(None, fits), [])
    if not found:
        raise Unreadable(None, f"it has no file named {inside!r}" if inside else "it has no lab file (.yaml or .yml)")
    if len(found) > 1:
        some = ", ".join(map(str, found[:MOST_NAMED])) + ", ..." * (len(found) > MOST_NAMED)
        raise Unreadable(None, f"it has several lab files, so give the path of the one to import: {some}")
    return str(found[0])
