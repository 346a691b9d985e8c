"""Writes the archives beside it. It needs 7z, tar and `pip install rars`."""

import os
import subprocess
import tempfile
import zlib
from pathlib import Path

import rars

HERE = Path(__file__).resolve().parent
# The second byte of 誠 in GBK is a backslash.
WORK = {
    "work/.venv/clutter.py": b"print(0)\n" * 9,
    "work/张誠.py": b"import two\ninput()\nprint(two.N)\n",
    "work/empty.txt": b"",
    "work/two.py": b"N = 2\n",
}


def rar(name: str, encoding: str = "utf-8", link: bool = False, **options: object) -> None:
    builder = rars.RarBuilder(**options)
    for path, contents in WORK.items():
        builder.add_bytes(contents, path.encode(encoding))
    if link:
        builder.add_unix_symlink("work/link.py", "two.py")
    (HERE / name).write_bytes(builder.to_bytes())


def pack(name: str, *options: str) -> None:
    path = HERE / name
    if path.exists():
        path.unlink()
    command = ["7z", "a", "-bso0"] if name.endswith((".7z", ".zip")) else ["tar", "-caf"]
    subprocess.run([*command, str(path), *options, "work"], check=True)


def checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")


def claim_huge_dictionaries() -> None:
    four_gibibytes = 40
    pack("dictionary.7z", "-mhc=off", "-m0=lzma2")
    data = bytearray((HERE / "dictionary.7z").read_bytes())
    header = 32 + int.from_bytes(data[12:20], "little")
    data[data.index(b"\x21\x21\x01", header) + 3] = four_gibibytes
    data[28:32] = checksum(data[header:])
    data[8:12] = checksum(data[12:32])
    (HERE / "dictionary.7z").write_bytes(data)

    data = bytearray((HERE / "work.tar.xz").read_bytes())
    end = 12 + 4 * data[12]
    data[data.index(b"\x21\x01", 12) + 2] = four_gibibytes
    data[end : end + 4] = checksum(data[12:end])
    (HERE / "dictionary.tar.xz").write_bytes(data)


rar("solid.rar", solid=True)
rar("gbk.rar", "gbk", format="rar29")
rar("link.rar", link=True)
rar("password.rar", password="x")
rar("hidden-names.rar", password="x", encrypt_headers=True)
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for path, contents in WORK.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(contents)
    for name in ["solid.7z", "work.tar.bz2", "work.tar.xz"]:
        pack(name)
    for method in ["bzip2", "deflate", "ppmd"]:
        pack(f"{method}.7z", f"-m0={method}")
    # A zip stores a file as it is unless packing makes it smaller.
    Path("work/two.py").write_bytes(WORK["work/two.py"] * 99)
    for method in ["bzip2", "deflate64", "lzma", "ppmd", "xz"]:
        pack(f"{method}.zip", f"-mm={method}")
    pack("password.7z", "-px")
    pack("hidden-names.7z", "-px", "-mhe")
    claim_huge_dictionaries()
    os.symlink("two.py", "work/link.py")
    pack("link.7z", "-snl")
    pack("link.tar.xz")
    os.remove("work/link.py")
    os.truncate("work/empty.txt", 513 << 20)
    pack("bomb.7z", "-m0=bzip2")
