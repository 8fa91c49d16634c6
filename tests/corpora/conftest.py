import io
import warnings
import zipfile

import pytest

from spacy_mwe.corpora.inputs import read_passages


@pytest.fixture
def read(tmp_path):
    def write_and_read(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_passages(tmp_path / name, **options))

    return write_and_read


@pytest.fixture
def zipped():
    def as_zip(members):
        buffer = io.BytesIO()
        with warnings.catch_warnings(), zipfile.ZipFile(buffer, "w") as archive:
            warnings.filterwarnings("ignore", "Duplicate name")
            for name, content in members:
                archive.writestr(name, content)
        return buffer.getvalue()

    return as_zip
