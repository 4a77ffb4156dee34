"""A link as a QR code."""

import segno

from scorer import limits
from service.sheets import inputs

_LINK_BYTES = 2900  # a code holds no more


def qr_image(body: object) -> dict[str, str]:
    link = inputs.text(inputs.fields(body, ("link",))["link"], "link", _LINK_BYTES)
    limits.at_most(_LINK_BYTES, len(link.encode()), "bytes", "link")
    return {"image": segno.make(link, micro=False).svg_data_uri(light="white", omitsize=True)}
