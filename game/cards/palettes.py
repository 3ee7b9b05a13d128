"""The three colours of the symbols, in each palette."""

FAMILIAR = "familiar"
# But for the familiar one, the colours of each palette stay distinct under simulated colour
# blindness of all three kinds.
PALETTES: dict[str, tuple[str, str, str]] = {
    "classic": ("#C81E12", "#00A580", "#2233B8"),  # Red, green, blue.
    "autumn": ("#E06A00", "#009494", "#54149C"),  # Orange, teal, violet.
    "neon": ("#E8189A", "#5CA400", "#111014"),  # Pink, green, black.
    FAMILIAR: ("#DC1B22", "#0C9444", "#63259B"),  # Red, green, purple.
}
