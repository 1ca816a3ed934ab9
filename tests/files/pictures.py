"""Pictures and zip files, as people bring them."""

import io
import zipfile

from PIL import Image


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def png(colour="teal", size=(400, 300)):
    return saved(Image.new("RGB", size, colour), "PNG")


def opened(data):
    return Image.open(io.BytesIO(data))


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def plan_showing(*pictures):
    slide = '[[steps]]\nkind = "slide"\ntitle = "Look"\nminutes = 1\npicture = "{}"\nalt = "A chart"\n'
    return 'title = "Pictures"\n' + "".join(map(slide.format, pictures))
