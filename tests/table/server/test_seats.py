"""Names, tokens, and getting a seat back, over the protocol."""

import json

import pytest
from serving import Guest, serving, synced

from cardnight.interpreter.table.server.limits import Refusal
from cardnight.interpreter.table.server.records.names import alike, read_name

OWN = "made-up-by-the-page-itself"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data"), claims=2) as site:
        yield site


def hand(guest):
    return next(zone["cards"] for zone in guest.view["zones"] if zone["owner"] == guest.view["seat"])


def asking(site, holder):
    guest = Guest(site, holder.table)
    guest.token = guest.do("claim", person=holder.night["you"])["token"]
    return guest


def test_a_lost_seat_is_granted_in_sight_of_all_and_the_old_token_dies(site):
    ann, ben, cleo = guests = site.seated(3)
    ann.deal("five-card-draw", 3)
    new, cards = Guest(site, ann.table), hand(synced(guests)[1])
    token = new.do("claim", person=new.ask("sit", name="guest 1")["person"])["token"]
    code = new.night["claim"]
    assert synced(guests)[2].night["claims"] == [{"code": code, "person": ben.night["you"]}]
    assert new.view["seat"] is None and cleo.night["claim"] is None
    for guest in (new, cleo):
        assert "Only the host" in guest.refusal("grant", code=code)
    ann.do("grant", code=code)
    synced([*guests, new])
    assert hand(new) == cards == hand(Guest(site, ann.table, token))
    assert "Guest 1’s seat" in cleo.night["notices"][-1]["text"] and len(cleo.night["people"]) == 3
    for old in (ben, Guest(site, ann.table, ben.token)):
        assert (old.night["you"], old.night["unseated"], old.view["seat"]) == (None, "replaced", None)
        assert old.refusal("move", number=1, turn=0, move="check") == "You are not in this game."
        assert "cannot be used again" in old.refusal("sit", name="Again", token=ben.token)
    assert token not in json.dumps([guest.heard for guest in guests])
    assert "has been answered" in ann.refusal("grant", code=code)


def test_a_request_is_refused_by_the_host_or_the_holder_or_taken_back(site):
    ann, ben, cleo = site.seated(3)
    for refuser in (ann, ben, None):
        new = asking(site, ben)
        assert "Only the host" in cleo.refusal("deny", code=new.night["claim"])
        (refuser or new).do("deny", code=new.night["claim"])
        assert (synced([new])[0].night["claims"], new.night["unseated"]) == ([], refuser and "denied")
    assert synced([ben])[0].night["you"] is not None


def test_of_two_who_ask_only_one_gets_the_seat_even_if_their_phone_is_asleep(site):
    ann, ben = site.seated(2)
    one, other = asking(site, ben), asking(site, ben)
    assert "Too many" in Guest(site, ann.table).refusal("claim", person=ben.night["you"])
    assert "a seat already" in ben.refusal("claim", person=ann.night["you"])
    one.socket.close()
    id = ben.night["you"]
    ann.do("grant", code=one.night["claim"])
    assert Guest(site, ann.table, one.token).night["you"] == id
    assert synced([other])[0].night["unseated"] == "denied" and other.night["claims"] == []


def test_a_seat_outlasts_a_lost_reply_and_a_second_tab(site):
    table = site.open_table()
    first, second = Guest(site, table), Guest(site, table)
    assert "A token is" in first.refusal("sit", name="Ben", token="short")
    first.do("sit", name="Ben", token=OWN)
    assert second.refusal("sit", name="Benny", token=OWN) == "You have a seat already, as Ben."
    assert Guest(site, table, OWN).night["you"] == first.night["you"]


def test_a_guest_who_was_removed_is_told_so_now_and_later(site):
    ann, ben, cleo = site.seated(3)
    ann.deal("kuhn-poker", 2)
    asking(site, cleo)
    for guest in (ben, cleo):
        ann.do("leave", person=guest.night["you"])
    assert synced([cleo])[0].night["unseated"] == Guest(site, ann.table, cleo.token).night["unseated"] == "removed"
    assert cleo.night["claims"] == [] and Guest(site, ann.table, ben.token).night["people"][1]["removed"]
    ben.do("back")
    ben.do("leave")
    assert not ben.night["people"][1]["removed"]


def test_a_link_to_another_device_carries_only_the_secrets_that_its_sender_has(site):
    ann, ben = site.seated(2)

    def post(route, token, key=""):
        status, text = site.http(f"/t/{ann.table}/{route}", "POST", authorization=f"Bearer {token}", x_host_key=key)
        return json.loads(text) if status == 200 else status

    assert post("seat", ben.token)["name"] == "Guest 1"
    assert post("seat", ben.token[:-1]) == post("link", ben.token[:-1], site.key[:-1]) == 403
    assert post("link", ann.token, site.key)["link"].endswith(f"/t/{ann.table}#seat={ann.token}&host={site.key}")
    assert post("link", ben.token, "guess")["link"].endswith(f"#seat={ben.token}")
    assert post("link", "", site.key)["link"].endswith(f"#host={site.key}")


@pytest.mark.parametrize(
    "name",
    [
        *("", "  ", "x" * 21, "a\u202eb", "\ud800", "You", "As", "Kd Qh"),
        *("\u3164", "\u2800 \u2800", "\u115f\u1160", "\uffa0", "\ufe0f", "\u0301", "\u200d", "\u200b", "\u034f"),
        *("the house", "The  House.", "ｔｈｅ house", "the\u3164house", "The Bank", "you\u200d"),
    ],
)
def test_a_name_that_would_mislead_is_refused(name):
    with pytest.raises(Refusal):
        read_name(name)


@pytest.mark.parametrize("name", ["Ah Lam", "Tan Ah Kow", "Min-Ah", "Asha", "House", "李", "❤️", "👩‍👧", "علی\u200cرضا"])
def test_a_real_name_is_taken_as_it_is(name):
    assert read_name(name) == name


def test_names_that_look_the_same_are_one_name():
    assert all(alike("Ann B", other) for other in ("ANN B", "Ann B\u3164", "Ann\u2800B", "Ａnn B\ufe0f"))
    assert not alike("Ann B", "Ann D")
