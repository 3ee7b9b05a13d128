"""Turns an address into a QR code."""

from qrcode import ERROR_CORRECT_M, QRCode


def qr_rows(text: str) -> tuple[tuple[bool, ...], ...]:
    """The code's squares, row by row and without a margin. True is dark."""
    code = QRCode(error_correction=ERROR_CORRECT_M, border=0)
    code.add_data(text)
    return tuple(tuple(map(bool, row)) for row in code.get_matrix())
