"""Reading a PowerPoint file back."""

import io

from pptx import Presentation


def slides_in(data):
    return list(Presentation(io.BytesIO(data)).slides)


def shapes_of(data):
    """Those with words, in the notes too."""
    pages = [each for slide in slides_in(data) for each in (slide, slide.notes_slide)]
    return [shape for page in pages for shape in page.shapes if shape.has_text_frame]
