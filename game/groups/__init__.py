"""Groups, in which all 81 cards are to be used up in 27 groups, and its puzzle form, Endgame."""
