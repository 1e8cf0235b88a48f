"""What a page marks on the table beyond a view: wild cards, winning cards and standing words, at every beat."""
