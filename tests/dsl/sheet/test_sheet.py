import re
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from sheet_reading import words

from cardnight.dsl.library.builtins import BUILTINS
from cardnight.dsl.sheet import as_html, as_markdown, as_text, difference_sheet, parent_of, rule_sheet
from cardnight.interpreter import load

HOSTILE = "<script>alert(1)</script> *a* _b_ [c](http://d) `e` &amp; # f | \\g"


def sheet_of(game, **options):
    return words(rule_sheet(load(game, options).program))


def test_every_built_in_has_a_phrase_for_each_number_of_arguments():
    for name, builtin in BUILTINS.items():
        counts = {len(form.arguments) for form in builtin.forms}
        assert len({builtin.phrase_for(count) for count in counts}) == len(counts), name


@pytest.mark.parametrize(
    ("game", "options", "said", "unsaid"),
    [
        (
            "seven-twenty-seven",
            {},
            "the total nearest to 27 takes half the pot. A tie goes to the player with the lower",
            "29",
        ),
        ("seven-twenty-seven", {"high": 29}, "the total nearest to 29", "nearest to 27"),
        ("seven-twenty-seven", {}, "has cards. You draw one card face up.", "Otherwise"),
        ("seven-twenty-seven", {"draw_face_up": False}, "has cards. You draw one card.", "draw one card face up"),
        ("seven-twenty-seven", {"declare": False}, "Everyone still in competes for each part", "in secret"),
        ("seven-twenty-seven", {"ante": 0}, "THE DEAL Deal one card", "into the pot"),
        ("numbers", {"max_raises": 0}, "you may fold or call.", "A raise adds"),
        ("numbers", {"min_bet": 2, "max_bet": 2}, "Each bet or raise is 2 chips.", "2 to 2"),
        ("boo-ray", {"penalty": 1}, "puts 1 chip into the pot", "1 chips"),
        ("boo-ray", {"tricks_to_win": 2}, "You can win only if you have at least 2 tricks.", "at least 3"),
        ("screw-your-neighbor", {"lives": 5}, "Each starts with 5 chips.", "BETTING"),
        ("hearts", {"passing": False}, "THE PLAY", "passes 3 cards"),
        ("texas-holdem", {}, "A bet is at least 2 chips, with no upper limit.", "and at most"),
    ],
)
def test_options_are_filled_in_and_what_they_rule_out_is_dropped(game, options, said, unsaid):
    sheet = sheet_of(game, **options).partition("HOUSE RULINGS")[0].partition("PLAYERS AND CARDS")[2]
    assert said in sheet
    assert unsaid not in sheet


@pytest.mark.parametrize(
    ("condition", "clause"),
    [
        ("count(hand where card.suit is hearts) >= 2", "you hold at least 2 hearts"),
        ("not count(hand where card.rank is K) > 0", "you hold no kings"),
        ("Qs in hand", "you hold the queen of spades"),
        ("top(deck).rank in (J, Q, K)", "the top card of the deck is a jack, queen or king"),
        ("not (stack > 1 and folded)", "you have at most 1 chip or are still in"),
        ("pot > 0 and (stack is 1 or stack is 2)", "both of these hold: - The pot is not empty. - You have exactly 1"),
        ("not all(stack > 2 for player in players)", "some player has at most 2 chips"),
        ("not any(card.shown for card in hand)", "no card in your hand is face up"),
        ("(players where hand is empty) is empty", "there are no players still in who hold no cards"),
        ("category(poker(hand)) >= flush", "your best poker hand is no lower than a flush"),
        (
            "(pot + 1) * 3 > stack - (pot - 1)",
            "the amount in the pot, plus 1, all times 3, is more than your chips minus the amount in the pot, plus 1",
        ),
    ],
)
def test_a_condition_is_a_clause(told, condition, clause):
    steps = f"""
        - ask dealer:
            knock if {condition}:
            pass: [fold dealer]
        """
    assert f"You may do this only if {clause}" in told(steps)


def test_taking_turns_is_told_as_such_and_bookkeeping_is_left_out(told):
    sheet = told(
        """
        - repeat until deck is empty:
            - set turn to left_of(turn)
            - add 1 to tally
            - ask turn:
                draw:
                  - deal 1 to player
                skip:
                  - set turn to left_of(turn)
        """,
        "each deal: {turn: dealer, tally: 0}\ntrack: {turns: tally}",
    )
    assert "Players take turns clockwise, starting on the dealer's left" in sheet
    assert "Skip. The next player to the left misses their turn." in sheet
    assert "tally" not in sheet


def test_the_authors_names_are_kept_and_each_is_explained_once(told):
    sheet = told(
        "- fold dealer\n- deal allowance to each player\n- collect price from dealer\n- award price to dealer",
        """
        define:
          allowance: count(players)
          price:
            if pot > 5: 1
            else: 2
        """,
    )
    assert "Allowance. The allowance is the number of players still in." in sheet
    assert sheet.count("The price is 1 if the pot holds more than 5 chips. Otherwise it is 2.") == 1


def test_a_value_that_is_noted_for_later_is_not_told_as_worked_out_later(told):
    sheet = told("- let size be count(deck)\n- deal 1 to dealer\n- collect size from dealer")
    assert "At this point, the size is the number of cards in the deck." in sheet


@pytest.mark.parametrize(
    ("steps", "rest", "said"),
    [
        (
            "- do toll\n- set fee to 5\n- do toll",
            "each deal: {fee: 3}\nprocedures: {toll: [{ask dealer: {give: [collect fee from dealer]}}]}",
            "At the start of the game, the fee is 3.",
        ),
        (
            "- deal 1 to each player where not jailed\n- set dealer.jailed to true",
            "each game: {player.jailed: false}\nuntil: deal_number is 3",
            "From deal to deal, keep track of whether you are jailed.",
        ),
        (
            "- ask each player:\n    knock if player is not dealer and dealer.hand is empty:\n    pass:",
            "",
            "not the dealer and the dealer holds no cards",
        ),
        ("- pay stack from each player to dealer", "stacks: {start: 5}", "Each player pays their chips to the dealer."),
        ("- collect 9 from dealer", "stacks: {start: 5}", "If you owe more than you have, you pay what you have."),
        (
            "- deal 1 to each player",
            "win:\n  highest: (hand is empty, stack)",
            "The player who holds no cards wins. A tie goes to the player with the most chips.",
        ),
        (
            "- deal 4 to trick\n- show best",
            "zones: {trick: hidden}\n"
            "define: {best: first(trick with highest power(card)), power(card): card.rank is J}\n"
            "wording: {best: the strongest card, power: Jacks beat all others.}",
            "Power. Jacks beat all others.",
        ),
        (
            "- repeat 9 times:\n    - set turn to left_of(turn)\n    - ask turn: {wait: }\n"
            "    - ask dealer: {punish: [deal 1 to turn]}",
            "each deal: {turn: dealer}",
            "On your turn (as the current player)",
        ),
    ],
    ids=["first value", "lasting mark", "pronoun", "payer", "short stack", "ties", "under a phrase", "whose turn"],
)
def test_what_a_reader_needs_to_settle_a_position_is_told(told, steps, rest, said):
    assert said in told(steps, rest)


def test_definitions_that_double_at_every_level_stay_short(told):
    levels = "\n".join(f"  d{level + 1}: d{level} + d{level}" for level in range(12))
    assert len(told("- collect d12 from dealer", f"define:\n  d0: pot\n{levels}")) < 3000


def test_selections_within_selections_are_quoted_in_the_end(told, monkeypatch):
    monkeypatch.setattr("cardnight.dsl.sheet.voice._PATIENCE", 20)
    assert "“" in told("- fold " + "players where count(" * 24 + "players" + ") > stack" * 24)


def test_every_built_in_can_be_put_into_a_sentence(told):
    given = {
        "player": "dealer", "card": "top(deck)", "list": "deck", "ordered": "ranks", "number": "pot", "rank": "A",
        "numbers": "numbers(1, pot)", "truths": "(card.shown for card in deck)", "cards": "deck", "table": "points",
        "holdings": "combinations(deck, 5)", "item": "As", "low": "ace_to_five(deck)", "high": "poker(deck)",
        "ranks": "ranks",
    }  # fmt: skip
    values = []
    for name, builtin in BUILTINS.items():
        for form in builtin.forms:
            arguments = ", ".join(given[kind] for kind in form.arguments)
            written = {"table": name, "function": f"{name}({arguments})"}.get(builtin.of, f"{arguments}.{name}")
            values += [] if builtin.of == "strategy" else [written]
    steps = "\n".join(f"- let value be {value}\n- shuffle deck" for value in values)
    play = told(steps, "teams: 2\nvalues: {points: {others: 1}}").partition("THE PLAY")[2]
    assert play.count("Shuffle the deck.") == len(values)
    assert not re.search(r"[_{}]|\w\(|” is so", play)


def test_wording_replaces_a_part_and_a_phrase_names_one(told):
    sheet = told(
        "- do opening\n- if not hot:\n    - set hot to true\n- collect cost(3) from dealer",
        """
        options: {size: 2}
        each deal: {hot: false}
        define:
          cost(level): pot * level
        procedures:
          opening:
            - deal size to each player
        wording:
          opening: Hand out {size} cards.
          hot: the pot is hot
          cost: the price at level {level}
        """,
    )
    assert "Hand out 2 cards. If the pot is not hot, now the pot is hot. The dealer puts the price at level 3" in sheet
    assert "Deal 2" not in sheet


def test_each_kind_of_wording_is_used_as_the_manual_says(told):
    sheet = told(
        "- deal 2 to heap\n- if not holds(2, hearts):\n    - add 1 to fuse\n- collect fuse + toll from dealer",
        """
        zones: {heap: public}
        each deal: {fuse: 0}
        define:
          toll: count(heap)
          holds(count, suit): (dealer.hand where card.suit is suit) is not empty and count > pot
        wording:
          heap: the pile in the middle
          fuse: The fuse burns down.
          toll: The toll is a chip a card.
          holds: the dealer has a run of {count} in {suit}
        """,
    )
    assert "face up to the pile in the middle. If the dealer has no run of 2 in hearts, the fuse goes up" in sheet
    assert "- Fuse. The fuse burns down. - Toll. The toll is a chip a card." in sheet


@pytest.mark.parametrize(
    ("definition", "use", "reason"),
    [
        ("odd(a, b, c): a * pot + b * c", "odd(1, 2, 3)", "its name does not say what its values are for"),
        (
            "odd: count(deck where card.rank is top(deck where card.suit is first(deck where card.shown).suit).rank)",
            "odd",
            "it is hard to follow by ear",
        ),
    ],
)
def test_the_author_is_told_of_a_part_that_reads_badly_until_it_has_wording(written, definition, use, reason):
    rules = f"name: T\nplayers: 2\ndefine:\n  {definition}\nphases:\n  play:\n    - collect {use} from dealer\n"
    assert [each.text for each in rule_sheet(written(rules)).remarks] == [
        f"`odd` needs a line under `wording`: {reason}."
    ]
    assert rule_sheet(written(rules + "wording: {odd: the odd sum}")).remarks == ()


def test_a_wording_goes_when_a_variant_changes_a_rule_within_its_part(written):
    assert "and the deck has cards" in sheet_of("numbers")
    sheet = words(rule_sheet(written("name: N\nextends: numbers\ndefine: {may_replace: count(deck) > 5}")))
    assert "and the deck has cards" not in sheet
    assert "the deck holds more than 5 cards" in sheet


def test_an_example_is_told_only_with_the_options_that_it_was_written_for():
    assert "Ann holds 5♠ A♠ A♥ and declares “both”." in sheet_of("seven-twenty-seven")
    assert "AN EXAMPLE" not in sheet_of("seven-twenty-seven", low=9)


def test_the_long_names_of_several_cards_in_a_move_are_parted(told):
    sheet = told(
        "- deal 3 to each player\n- ask first(players):\n    lay 3 cards from hand: [show cards]",
        "use: [german-pack]\npayoff: 0\n"
        "examples: {One: {hands: [Aa Ol 7b], moves: lay Aa Ol 7b, payoffs: [0, 0, 0, 0]}}",
    )
    assert "“lay” with the ace of acorns, the ober of leaves and the seven of bells." in sheet


def test_the_differences_leave_out_all_that_is_the_same(written):
    program = written(
        """
        name: Bust
        extends: seven-twenty-seven
        options: {high: 29}
        choices:
          hit:
            - do inherited
            - if min(totals(hand, points)) > high:
                - fold player
        phases:
          toll after deal:
            - collect 2 from dealer
          ante: remove
        """
    )
    sheet = words(difference_sheet(program, parent_of(program)))
    assert "“High” is 29 instead of 27." in sheet
    assert "nearest to 29 (not 27)" in sheet
    assert "If the lowest total that your hand can make is more than 29, you are out of this deal." in sheet
    assert "The dealer puts 2 chips into the pot." in sheet
    assert "Ante. This is left out." in sheet
    assert not re.search("BETTING|nearest to 7|52-card", sheet)


@pytest.mark.parametrize(
    ("variant", "said", "unsaid"),
    [("short-deck-holdem", "Flush Five of one suit Full house", "no longer"), ("baseball", "Up cards", "holds: “Aces")],
)
def test_a_rule_that_has_only_moved_or_is_not_needed_is_not_called_untrue(variant, said, unsaid):
    program = load(variant).program
    sheet = words(difference_sheet(program, parent_of(program)))
    assert said in sheet
    assert unsaid not in sheet


def test_a_variant_that_changes_nothing_says_so(written):
    program = written("name: Same\nextends: numbers")
    assert difference_sheet(program, parent_of(program)).summary == "This plays just like Numbers."
    assert parent_of(load("numbers").program) is None


class Read(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    "render", [lambda sheet: as_html(sheet, False), lambda sheet: MarkdownIt().render(as_markdown(sheet))]
)
def test_an_authors_text_stays_text(render):
    program = load("numbers").program
    rulings = {"win": (HOSTILE, "1. One", "- Two", "> Three", "    Four\n\n# Five")}
    page = Read(render(rule_sheet(replace(program, name=HOSTILE, summary=HOSTILE, rulings=rulings))))
    assert page.tags == Read(render(rule_sheet(program))).tags
    assert page.text.count(HOSTILE) == 3
    assert all(line in page.text for line in ("1. One", "- Two", "> Three", "Four # Five"))


def test_text_fits_its_width_and_holds_nothing_that_a_terminal_obeys():
    text = as_text(rule_sheet(replace(load("boo-ray").program, name="\x1b[31mRed")), 50)
    assert max(map(len, text.splitlines())) <= 50
    assert "\x1b" not in text
    assert as_text(rule_sheet(load("seven-twenty-seven").program), 80, unicode=False).isascii()


@pytest.mark.parametrize(
    ("key", "said"),
    [
        (
            "card.suit is spades, card.suit is first(trick).suit",
            "the highest spade in the trick or, failing that, the highest card in the trick of the same suit as the",
        ),
        ("card.suit is spades", "the highest spade in the trick or, failing that, the highest card in the trick,"),
        (
            "card.rank is J, card.suit is spades",
            "down to those that are jacks, if there are any. - Narrow them down to those that are spades, if there",
        ),
        ("card.suit in (hearts, spades), card.suit is spades", "down to those that are hearts or spades, if there"),
    ],
)
def test_a_later_term_of_a_comparison_is_told_as_a_tie_break_if_it_can_be_one(told, key, said):
    steps = f"- deal 4 to trick\n- move first(trick with highest ({key}, card.rank)) to dealer.won"
    assert said in told(steps, "zones: {trick: public, player.won: public}")


@pytest.mark.parametrize(
    ("condition", "clause"),
    [
        ("(pot > 0) is (deck is empty)", "both or neither of these hold, shuffle the deck: - The pot is not empty."),
        ("(pot > 0) is not (deck is empty)", "just one of these holds, shuffle the deck: - The pot is not empty."),
        ("right_of(dealer).score > 1", "the score of the team of the player on the dealer's right is more than 1"),
        ("left_of(dealer).score > 1", "the score of the dealer's opposing team is more than 1"),
    ],
)
def test_conditions_that_are_compared_and_long_owners_are_clauses(told, condition, clause):
    rest = """
        teams: 2
        each deal: {team.score: 0}
        """
    assert f"If {clause}" in told(f"- add 1 to dealer.score\n- if {condition}:\n    - shuffle deck", rest)


def test_a_name_that_ends_in_of_is_something_that_a_card_has(told):
    sheet = told(
        "- if suit_of(top(deck)) is clubs:\n    - shuffle deck",
        "define:\n  suit_of(card): (clubs if card.rank is J else card.suit)",
    )
    assert "If the effective suit of the top card of the deck is clubs" in sheet
    assert "Effective suit. A card's effective suit is clubs if it is a jack. Otherwise it is the card's suit." in sheet


def test_a_new_phase_stands_among_the_differences_with_its_choices_under_it(written):
    program = written(
        """
        name: Buy
        extends: five-card-draw
        phases:
          buying after exchange:
            - ask each player:
                buy: [deal 1 to player]
                pass:
        """
    )
    (section,) = difference_sheet(program, parent_of(program)).sections
    (phase,) = section.items
    assert (phase.lead, [choice.lead for choice in phase.items]) == ("Buying", ["Buy", "Pass"])
    assert phase.text.startswith("This is new, and comes after “Exchange”. In turn")


def test_turns_are_said_to_go_from_the_dealers_left_only_if_they_do(told):
    steps = "- deal 1 to each player\n- ask each player in {}:\n    stay:\n    drop: [fold player]"
    assert "In turn from the dealer's left" in told(steps.format("players - dealer"))
    assert "from the dealer's left" not in told(steps.format("(dealer, left_of(dealer))"))
    assert "from the dealer's left" not in told(steps.format("reversed(players)"))


def test_of_several_blanks_each_rule_says_which_it_is_for(told):
    sheet = told(
        """
        - deal 4 to table
        - deal 4 to each player
        - ask dealer:
            pair card from hand where card.suit is hearts, mate from table where mate.rank is card.rank:
              - move card + mate to deck
        """,
        "zones: {table: public}",
    )
    assert (
        "The card from your hand must be a heart. The “mate” card must be one of the same rank as the card from"
        in sheet
    )


def test_two_piles_in_one_sentence_go_by_different_names(told):
    sheet = told(
        """
        - deal 1 to rows
        - for each pile in rows:
            - for each other in rows - pile:
                - move other to pile
        """,
        "zones: {rows: {seen: public, piles: 3}}",
    )
    assert "(“other”), move the “other” pile face up to that pile" in sheet


def test_a_condition_on_every_pile_keeps_both_its_halves_about_that_pile(told):
    sheet = told(
        """
        - deal 4 to each player
        - set first(rows).price to 2
        - if all(any(card.pips is pile.price for card in dealer.hand) or pile.price is 1 for pile in rows):
            - fold dealer
        """,
        """
        zones: {rows: {seen: public, piles: 3}}
        each deal: {pile.price: 0}
        values: {pips: {J Q K A: 0, others: number}}
        """,
    )
    assert "for every row, the value of some card in the dealer's hand equals that pile's price or that pile's" in sheet


def test_the_order_of_the_suits_is_told_where_it_counts(told):
    deck = "deck: {suits: diamonds clubs hearts spades}"
    order = "The suits come in the order diamonds, clubs, hearts and spades."
    assert order in told("- deal position(suits, top(deck).suit) to dealer", deck)
    assert order not in told("- deal 1 to dealer", deck)
