import zipfile

from functions.aws import clients
from functions.settings import settings
from imadoko.cli.local import kept as data
from imadoko.cli.stack import Stack
from tests.support.photos import BUCKET, PNG


def test_photos_survive_a_run_that_has_no_bucket(kept, tmp_path):
    path, with_photos = tmp_path / "data.zip", Stack(settings(), {"PhotosBucket": BUCKET}, "")
    clients.client("s3").put_object(Bucket=BUCKET, Key="R1/1", Body=PNG, ContentType="image/png")
    data.save(with_photos, path)

    data.save(Stack(settings(), {}, ""), path)

    assert zipfile.Path(path, "photos/R1/1").read_bytes() == PNG
