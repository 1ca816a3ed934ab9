"""Where the data folder is when none is named."""

from contextlib import suppress
from pathlib import Path

import platformdirs

from pit.store.database import FILE_NAME

# A Python from the Microsoft Store is given a private copy of %LOCALAPPDATA%, one for each of its versions.
_STORE_PYTHON_FOLDERS = "Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/pit"


def default_folder() -> Path:
    """The usual folder, unless it is unused and another Python has left classes in one of its own."""
    return next(iter(_used_folders()), _usual_folder())


def other_folders(folder: Path) -> list[Path]:
    """Folders of classes that the default has passed over. There are none if `folder` is not a default."""
    used, this = _used_folders(), folder.resolve()
    return [each for each in used if each != this] if this in used else []


def _usual_folder() -> Path:
    return platformdirs.user_data_path("pit", appauthor=False)


def _used_folders() -> list[Path]:
    """The usual one first, and then the most recently written."""
    usual = _usual_folder()
    # A server's user may have no home folder, or one that it cannot read.
    with suppress(PermissionError, RuntimeError):
        private = usual.parent.glob(f"{_STORE_PYTHON_FOLDERS}/{FILE_NAME}")
        files = [usual / FILE_NAME, *sorted(private, key=lambda file: file.stat().st_mtime, reverse=True)]
        return list(dict.fromkeys(file.parent.resolve() for file in files if file.exists()))
    return []
