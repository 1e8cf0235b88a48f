"""What a card player would say, for each kind of rule that a word-for-word telling makes hard to follow."""

import pytest

from cardnight.dsl.sheet import rule_sheet

TAKE = "procedures: {take(size): [{if count(deck) < size: [shuffle deck]}, deal size to dealer, shuffle deck]}"
TEAMS = "teams: 2\neach game: {team.score: 0}\n"
GOES_OUT = "- add 1 to dealer.score\n- fold dealer"

# Each has steps, the rest of the file, what the sheet says, and what it must not.
KINDS = {
    "packets": (
        "- for each player: [deal 3 to player]\n- deal 2 to each player",
        "",
        "Deal 3 cards face down to each player, three at a time. Deal 2 cards face down to each player.",
        "two at a time",
    ),
    "rank or value": (
        "- if top(deck).rank < first(deck).rank: [shuffle deck]",
        "",
        "is lower in rank than the first card",
        "is lower than",
    ),
    "the order of ranks": (
        "- deal position(ranks, next_rank(top(deck).rank)) to dealer",
        "",
        "the lowest comes next above the highest",
        "among the ranks",
    ),
    "a player's flag": (
        "- set dealer.jailed to true\n- fold players where jailed\n- for each player: [set jailed to false]",
        "each deal: {player.jailed: false}",
        "The dealer is now jailed. Each player who is jailed is out of this deal. No player is jailed any more.",
        "marked",
    ),
    "a deed undone": (
        "- set dealer.passed to true\n- fold players where passed\n- for each player: [set passed to false]",
        "each deal: {player.passed: false}",
        "Each player who has passed is out of this deal. No player counts as having passed any more.",
        "marked",
    ),
    "the table's flags": (
        "- if not clockwise and not hearts_broken: [set clockwise to true, set hearts_broken to true]",
        "each deal: {clockwise: false, hearts_broken: false}\ndisplay: {clockwise: public, hearts_broken: public}",
        "If “clockwise” is off and the hearts are not broken, “clockwise” is now on and the hearts are now broken.",
        "marked",
    ),
    "a flag from a condition, and from itself": (
        "- set doubled to deck is empty\n- set doubled to not doubled\n- if doubled: [shuffle deck]",
        "each deal: {doubled: false}",
        "The deal is now doubled if the deck is empty, and otherwise not. Reverse whether the deal is doubled.",
        "Otherwise",
    ),
    "a second name for a value": (
        "- let limit be share\n- deal 1 to dealer\n- deal limit to dealer",
        "define: {share: count(deck) - 40}",
        "Work out the share now, and keep to that in the next steps.",
        "the limit",
    ),
    "both names are needed": (
        "- let limit be share\n- deal 1 to dealer\n- deal limit - share to dealer",
        "define: {share: count(deck) - 40}",
        "At this point, the limit is the share.",
        "keep to that",
    ),
    "names of one letter": (
        "- let a be pot\n- let b be dealer.net\n- collect 1 from dealer\n- collect a - b from dealer",
        "",
        "The dealer puts the number “a” minus the number “b” into the pot.",
        "the a ",
    ),
    "a count below zero": (
        "- subtract 1 from dealer.points\n- if dealer.points is not 0: [shuffle deck]",
        "each deal: {player.points: 0}",
        "If the dealer has more or fewer than 0 points,",
        "at least one",
    ),
    "a deal won at once": (
        "- if pot > 1: [end deal won by dealer]",
        "win: {lowest: count(hand)}",
        "WHO WINS This is for a deal that the play has not already decided.",
        "Your result",
    ),
    "a game for chips": (
        "- pay 1 from dealer to bank",
        "until: deal_number is 2",
        "Your result is the chips",
        "at once",
    ),
    "a second name for a condition": (
        "- fold players where special",
        "define: {special: fire, fire: count(hand) is 2 and pot > 1}",
        "who has “fire”",
        "special",
    ),
    "a name that makes no clause": (
        "- if lied: [shuffle deck]",
        "define: {lied: any(card.rank is K for card in deck)}",
        "If some card in the deck is a king, shuffle",
        "applies",
    ),
    "names that make clauses": (
        "- if last_deal and house_natural: [shuffle deck]",
        "define: {last_deal: pot > 3 or deck is empty, house_natural: pot > 5 or count(deck) > 2}",
        "If this is the last deal and there is a house natural,",
        "applies",
    ),
    "a kind of card": (
        "- show deck where bower(card)",
        "define: {bower(card): card.rank is J and card.suit is clubs}",
        "A card is a bower if",
        "“bower”",
    ),
    "what a number counts": (
        "- add 1 to dealer.tricks\n- add 1 to dealer.won\n- deal made + dealer.won to dealer",
        "each deal: {player.tricks: 0, player.won: 0}\ndefine: {made: sum(tricks for player in players)}",
        "as the number of tricks made plus the dealer's number won.",
        "made number",
    ),
    "steps in place": ("- do take(1)\n- do take(2)", TAKE, "If the deck holds fewer than 2 cards,", "the size"),
    "steps told apart": (
        "- do take(2)\n" * 4,
        TAKE,
        "Follow the steps under “Take”, in which the size is 2.",
        "2 as the size",
    ),
    "nobody goes out": ("- deal count(seated where not folded) - pot to dealer", "", "number of players", "still in"),
    "nobody leaves the game": (
        GOES_OUT,
        TEAMS + "until: any(score > 9 for player in seated)\npayoff: score - first(seated - team).score",
        "the game ends if some team's score is more than 9.",
        "first player",
    ),
    "the only one": (
        "- if count(stayers) is 1: [deal 2 to first(stayers).heap]",
        "zones: {player.heap: public}\ndefine: {stayers: players where stack > 1}",
        "to the stayer's heap",
        "first stayer",
    ),
    "a sum that takes away": (
        "- deal min(6 - pot, count(deck)) - 1 to dealer",
        "",
        "6 minus the amount in the pot, or the number of cards in the deck, whichever is lower, minus 1.",
        "the sum of these",
    ),
    "a sum that would need brackets": (
        "- collect spare from dealer",
        "define: {spare: dealer.stack - 2 * (pot + 1)}",
        "comes to: - Start with the dealer's chips. - Take away the amount in the pot, plus 1, all times 2.",
        "(",
    ),
    "two bounds": (
        "- if 2 < dealer.net and dealer.net < pot: [shuffle deck]",
        "",
        "the dealer's winnings are more than 2 and less than the amount in the pot,",
        "2 is less",
    ),
    "two bounds denied": (
        "- if not (2 < dealer.net and dealer.net < pot): [shuffle deck]",
        "",
        "the dealer's winnings are at most 2 or at least the amount in the pot,",
        "2 is at",
    ),
    "doubling": (
        "- add stake to stake\n- deal stake to dealer",
        "each deal: {stake: 1}",
        "The stake is doubled.",
        "goes up",
    ),
    "drawing up": (
        "- deal min(max(6 - count(dealer.hand), 0), count(deck)) to dealer",
        "",
        "The dealer draws until they hold at least 6 cards or the deck is empty.",
        "minus",
    ),
    "stopping": (
        "- repeat while deck is not empty:\n    - ask dealer: {hit: [deal 1 to player], stand: [stop repeating]}",
        "",
        "Again and again, as long as the deck is not empty, the dealer chooses one of these: - Hit. You draw one card."
        " - Stand. You choose no more.",
        "repeating",
    ),
    "an inner loop that stops": (
        "- repeat 2 times:\n    - repeat while pot < 2: [shuffle deck, stop repeating]",
        "",
        "Do this twice:",
        "up to",
    ),
    "a rule that holds only at times": (
        "- ask dealer:\n    play card from hand where pot is 0 or card.suit is clubs: [show card]",
        "",
        "If the pot is empty, any card will do. Otherwise, you must play a club.",
        "for which",
    ),
    "a card's quality": (
        "- show deck where plump(card)",
        "define: {plump(card): card.rank is J or card.shown}",
        "is “plump”",
        "a plump",
    ),
    "one pot": ("- collect 1 from dealer into the main pot", "stacks: {start: 3}", "1 chip into the pot.", "main pot"),
    "several pots": (
        "- collect 1 from dealer into the main pot",
        "stacks: {start: 3, side pots: true}",
        "1 chip into the main pot.",
        "credit",
    ),
    "credit": ("- collect 1 from dealer", "", "Play on credit, with no limit to anyone's chips", "starts with"),
    "no chips": ("- deal 1 to dealer", "", "The game is for 4 players.", "chips"),
    "first values": (
        "- if boss is none and alarms < 3: [set boss to dealer, add 1 to alarms]",
        "each deal: {boss: none, alarms: 0}",
        "At the start of the game, there is no boss and there are no alarms.",
        "the alarms are",
    ),
    "places and terms": (
        "- deal spread to posts",
        "zones: {posts: public}\ndefine: {spread: pot + 2}",
        "Leave room on the table for the posts. The game's own terms are explained under “Words used here”.",
        "for the deck",
    ),
    "a pile in an example": (
        "- deal 1 to each player\n- ask first(players):\n    lay card from hand, pile from melds: [move card to pile]",
        "zones: {melds: {seen: public, piles: 2}}\npayoff: 0\n"
        "examples: {One: {hands: [As], moves: lay As melds2, payoffs: [0, 0, 0, 0]}}",
        "“lay” with A♠ on the second meld.",
        "melds2",
    ),
}


@pytest.mark.parametrize(("steps", "rest", "said", "unsaid"), KINDS.values(), ids=list(KINDS))
def test_a_rule_is_told_as_a_player_would_tell_it(told, steps, rest, said, unsaid):
    sheet = told(steps, rest)
    assert said in sheet
    assert unsaid not in sheet


@pytest.mark.parametrize(
    ("definition", "test", "reason"),
    [
        ("made: pot > 2 or deck is empty", "made and made", "its name makes no clause"),
        ("made(fast): (pot if fast else 2)", "made(true) > 1", "a yes or no among its values cannot be said well"),
    ],
)
def test_the_author_is_told_of_a_name_that_stays_clumsy(written, definition, test, reason):
    rules = f"name: T\nplayers: 2\ndefine:\n  {definition}\nphases:\n  play:\n    - if {test}: [shuffle deck]\n"
    assert [each.text for each in rule_sheet(written(rules)).remarks] == [
        f"`made` needs a line under `wording`: {reason}."
    ]
    assert rule_sheet(written(rules + "wording: {made: the contract is made}")).remarks == ()
