import pytest

from narrow_escape.core.errors import IllegalMove, SetupError
from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from tests.support.rooms import DINOSAURS, TEMPLE, device

PHONE, TABLET = device("phone"), device("tablet")


def party(*names):
    return [{"name": name} for name in names]


async def test_several_seats_join_from_one_device_and_keep_them_over_a_restart(home):
    keys = home.create(DINOSAURS, start=False)
    host, tablet = home.host(keys), home.enter(keys, device=TABLET)
    assert (host.state["status"], host.view) == ("lobby", None)
    assert "needs a player" in host.room["problem"]
    assert host.refused("start") == "illegal"
    tablet.do("join", name="Ada", character="fox")
    home.enter(keys, device=PHONE).do("join", name="Bo")
    tablet.do("join", name="Cy")
    assert host.room["problem"] is None
    host.do("start")
    home.restart()
    assert home.enter(keys, device=TABLET).you["seats"] == [0, 2]


def bot_levels(guest):
    return [seat["bot"] for seat in guest.room["seats"] if seat["bot"]]


async def test_a_bot_suits_the_youngest_person_until_its_level_is_chosen(home):
    keys = home.create(TEMPLE, start=False, seats=[{"age": "grown-up"}])
    host = home.host(keys, device=TABLET)
    for fields in ({"suit": True}, {"suit": True}, {}):
        host.do("join", bot="normal", **fields)
    host.do("edit", player=2, bot="normal")
    assert bot_levels(host) == ["normal"] * 3
    host.do("join", age="little")
    assert bot_levels(host) == ["easy", "normal", "normal"]
    host.do("remove", player=4)
    assert bot_levels(host) == ["normal"] * 3
    host.do("edit", player=0, age="kid")
    assert bot_levels(host) == ["easy", "normal", "normal"]


async def test_a_latecomer_changes_a_bots_level_only_from_the_next_game(home):
    keys = home.create(TEMPLE, start=False, seats=[{}])
    host = home.host(keys)
    host.do("join", bot="normal", suit=True)
    host.do("start")
    home.enter(keys, device=PHONE).do("join", age="little", wait=True)
    assert bot_levels(host) == ["normal"]
    host.do("next")
    assert bot_levels(host) == ["easy"]


async def test_a_join_sent_again_adds_one_player(home):
    keys = home.create(DINOSAURS, start=False)
    ack = home.enter(keys, device=PHONE).do("join", id="j")
    again = home.enter(keys, device=PHONE)
    assert again.ask("join", id="j") == ack
    assert len(again.room["seats"]) == 1
    assert home.enter(keys, device=TABLET).do("join", id="j") != ack


async def test_keys_follow_their_players_through_reordering(home):
    keys = home.create(DINOSAURS, start=False, seats=party("Ada", "Bo", "Cy"))
    host, ada = home.host(keys), home.enter(keys, keys.keys[0])
    assert host.refused("reorder", players=[2, 1, 1]) == "stale"
    host.do("reorder", players=[2, 1, 0])
    assert (ada.names, ada.you["seats"]) == (["Cy", "Bo", "Ada"], [2])
    host.do("start")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("next", {}),
        ("configure", {}),
        ("reorder", {"players": [1, 0]}),
        ("youngest", {"player": 0}),
        ("lock", {"locked": True}),
        ("join", {"bot": "easy"}),
        ("join", {"shares": 1}),
        ("edit", {"player": 1, "name": "x"}),
        ("edit", {"player": 0, "shares": 1}),
        ("remove", {"player": 1}),
        ("offer", {"player": 1}),
        ("claim", {"player": 1}),
    ],
)
async def test_a_player_cannot_do_what_is_for_the_host(home, kind, fields):
    keys = home.create(DINOSAURS, start=False, players=2)
    assert home.enter(keys, keys.keys[0], device=PHONE).refused(kind, **fields) == "illegal"
    home.host(keys, device=TABLET).do(kind, **fields)


async def test_a_seat_that_is_handed_over_leaves_its_old_key_a_watcher(home):
    keys = home.create(DINOSAURS, players=1)
    old, new = home.enter(keys, keys.keys[0]), home.enter(keys, device=PHONE)
    home.host(keys).do("offer", player=0)
    new.do("claim", player=0)
    assert home.enter(keys, device=TABLET).refused("claim", player=0) == "illegal"
    assert old.you["seats"] == home.enter(keys, keys.keys[0]).you["seats"] == []
    assert old.refused("move", seat=0, move={"do": "roll"}) == "illegal"
    new.move(0, "roll")


async def test_a_player_removed_in_mid_game_is_a_bot_until_the_next_game(home):
    keys = home.create(DINOSAURS, seats=party("Ada", "Bo"))
    host, bo = home.host(keys), home.enter(keys, keys.keys[1])
    host.do("remove", player=1)
    assert host.room["seats"][1]["bot"] == "normal"
    assert bo.you["seats"] == []
    host.do("next")
    assert host.names == ["Ada"]


async def test_whoever_shared_a_seat_inherits_it(home):
    host = home.host(home.create(DINOSAURS, start=False, seats=party("Ada", "Bo", "Cy", "Di")))
    host.do("edit", player=2, shares=0)
    host.do("edit", player=3, shares=0)
    host.do("start")
    host.do("remove", player=0)
    assert host.names == ["Cy", "Bo"]
    assert [(one["name"], one["shares"]) for one in host.room["sharers"]] == [("Di", 2)]
    assert host.room["seats"][0]["bot"] is None


async def test_next_keeps_seats_and_keys_and_counts_the_games(home):
    keys = home.create(DINOSAURS, seats=party("Ada", "Bo"))
    host, bo = home.host(keys), home.enter(keys, keys.keys[1])
    for number in (2, 3):
        host.do("next", game=TEMPLE, options={"level": "hard"})
        assert (bo.state["game"], bo.state["number"], bo.you["seats"]) == (TEMPLE, number, [1])
    assert bo.room["setup"]["options"]["level"] == "hard"
    assert host.refused("next", game=TEMPLE, options={"level": "silly"}) == "illegal"
    assert host.refused("next", game="chess") == "illegal"
    assert host.refused("next", number=2) == "stale"


async def test_a_party_too_large_for_a_game_shares_seats_and_spreads_out_after(home):
    keys = home.create(DINOSAURS, players=7)
    host, seventh = home.host(keys), home.enter(keys, keys.keys[6])
    assert host.refused("next", game=TEMPLE) == "illegal"
    host.do("next", game=TEMPLE, start=False)
    assert "share" in host.room["problem"]
    host.do("edit", player=6, shares=0)
    host.do("start")
    seventh.move(0, "start")
    host.do("next", game=DINOSAURS)
    assert seventh.you["seats"] == [6]


async def test_a_party_too_small_for_a_game_adds_a_bot(home):
    host = home.host(home.create(DINOSAURS, players=1))
    host.do("next", game=TEMPLE, start=False)
    assert "bot" in host.room["problem"]
    host.do("join", bot="easy")
    host.do("start")
    assert (host.state["status"], host.state["number"]) == ("playing", 2)


async def test_the_youngest_starts_where_the_game_says_so(home):
    host = home.host(home.create(DINOSAURS, start=False, seats=party("Ada", "Bo", "Cy")))
    host.do("youngest", player=1)
    assert host.names == ["Bo", "Cy", "Ada"]


async def test_the_starter_rotates_where_the_game_says_so(home):
    host = home.host(home.create(TEMPLE, seats=party("Ada", "Bo", "Cy")))
    starters = []
    for _ in range(3):
        host.do("next", game=DINOSAURS, arrange=True)
        host.do("next", game=TEMPLE, arrange=True)
        starters.append(host.names[0])
    assert starters == ["Bo", "Cy", "Ada"]


async def test_any_player_can_ask_for_a_rematch_and_two_taps_are_one(home):
    keys = home.create(DINOSAURS, players=2, options={"level": "hard"})
    player = home.enter(keys, keys.keys[1])
    home.host(keys).play_out()
    assert home.enter(keys, device=PHONE).refused("rematch") == "illegal"
    player.do("rematch")
    assert player.refused("rematch") == "stale"
    assert (player.state["number"], player.room["setup"]["options"]) == (2, {"level": "hard"})


async def test_a_seat_with_no_help_of_its_own_keeps_the_rooms_option(home):
    seats = [{"age": "little"}, {}, {"helps": {TEMPLE: {"level": "medium"}}}]
    host = home.host(home.create(TEMPLE, seats=seats, options={"level": "hard"}))
    assert host.room["setup"]["options"]["level"] == ["off", "hard", "medium"]
    assert [seat["helps"]["level"] for seat in host.room["seats"]] == ["off", "hard", "medium"]


async def test_an_age_replaces_the_helps_that_it_covers_and_no_others(home):
    chosen = {TEMPLE: {"level": "hard", "coach": True}}
    host = home.host(home.create(TEMPLE, start=False, seats=[{"helps": chosen}]))
    host.do("edit", player=0, age="little")
    helps = host.room["seats"][0]["helps"]
    assert (helps["level"], helps["coach"]) == ("off", True)


async def test_a_help_changed_in_mid_game_reaches_the_rules_and_the_record(home):
    keys = home.create(TEMPLE, players=2)
    home.host(keys).do("edit", player=0, helps={TEMPLE: {"level": "off"}})
    home.restart()
    host = home.host(keys)
    host.move(0, "start")
    assert host.view["deadline"] is None


async def test_helps_that_the_rules_refuse_in_mid_game_change_nothing(home, monkeypatch):
    rules = KITS[TEMPLE].rules
    obey = rules.obey

    def refuse_resurrects(state, order, moment):
        if order.key == "resurrects":
            raise IllegalMove("none are left")
        obey(state, order, moment)

    monkeypatch.setattr(rules, "obey", refuse_resurrects)
    keys = home.create(TEMPLE, players=2)
    host = home.host(keys)
    before = host.room["seats"][0]
    reply = host.ask("edit", player=0, age="little")
    assert reply["reason"].endswith("must wait for the next game: none are left")
    assert home.enter(keys).room["seats"][0] == before
    host.move(0, "start")
    assert host.view["deadline"] is not None


@pytest.mark.parametrize(
    "helps",
    [{TEMPLE: {"wings": 1}}, {TEMPLE: {"coach": 1}}, {TEMPLE: {"level": "x"}}],
)
async def test_an_unknown_help_is_refused(home, helps):
    host = home.host(home.create(TEMPLE, players=2))
    assert host.refused("edit", player=0, helps=helps) == "illegal"


async def test_options_and_components_are_checked_and_remembered_for_each_game(home):
    host = home.host(home.create(DINOSAURS, start=False, players=2))
    box = host.room["setup"]["components"] | {"volcano_pieces": 3}
    host.do("configure", options={"level": "hard"}, components=box)
    assert host.refused("configure", components=box | {"starts": []}) == "illegal"
    host.do("configure", game=TEMPLE)
    assert not host.room["own_components"]
    host.do("next", game=DINOSAURS)
    assert (host.room["setup"]["components"], host.room["setup"]["options"]["level"]) == (
        box,
        "hard",
    )


async def test_options_that_do_not_suit_the_players_are_refused_even_for_a_lobby(home):
    with pytest.raises(SetupError):
        home.create(TEMPLE, start=False, players=3, options={"level": ["easy", "hard"]})


@pytest.mark.parametrize("name", ["<b>&amp;</b>", "مريم", "李明", "Zoë Ann", "👩‍👩‍👧"])
async def test_a_name_is_kept_as_typed(home, name):
    keys = home.create(DINOSAURS, seats=party(name))
    home.restart()
    assert home.host(keys).names == [name]


async def test_names_and_parties_have_limits(home):
    host = home.host(home.create(DINOSAURS, start=False, seats=[{}] * limits.PARTY), device=PHONE)
    assert host.refused("join") == "limit"
    assert host.refused("edit", player=0, name="x" * (limits.NAME + 1)) == "limit"
    assert host.refused("edit", player=0, name="\x1b[2J") == "illegal"


async def test_an_order_chosen_in_mid_game_seats_the_rematch_and_not_this_game(home):
    keys = home.create(DINOSAURS, seats=party("Ada", "Bo", "Cy", "Di"))
    host = home.host(keys)
    host.do("youngest", player=1)
    assert host.refused("reorder", players=[2, 0]) == "stale"
    host.do("reorder", players=[2, 3, 0, 1])
    assert (host.names, host.room["next_order"]) == (["Ada", "Bo", "Cy", "Di"], [2, 3, 0, 1])
    host.play_out()
    host.do("remove", player=3)
    home.restart()
    host = home.host(keys)
    host.do("rematch")
    assert host.names == ["Cy", "Ada", "Bo"]
    host.do("next", arrange=True)
    assert host.names == ["Bo", "Cy", "Ada"]


async def test_the_hosts_role_moves_to_a_players_device_and_stays_over_a_restart(home):
    keys = home.create(DINOSAURS, players=2)
    host = home.host(keys)
    assert host.refused("appoint", player=1) == "illegal"
    phone = home.enter(keys, keys.keys[1], device=PHONE)
    assert phone.refused("appoint", player=1) == "illegal"
    host.do("lock", locked=True)
    host.do("appoint", player=1)
    assert (host.you["host"], phone.you["host"], host.state["legal"]) == (False, True, {})
    home.restart()
    assert home.host(keys).refused("pause") == "illegal"
    home.enter(keys, device=PHONE).do("pause")


@pytest.mark.parametrize(
    ("player", "tonight"),
    [({"age": "little"}, False), ({"helps": {"throw-me-the-idol": {"gentle": False}}}, True)],
)
async def test_tries_chosen_for_an_arcade_card_do_not_outlast_it(home, player, tonight):
    game = "throw-me-the-idol"
    options = {"arcade": "whip-swing", "gentle": [tonight, False]}
    host = home.host(home.create(game, seats=[player, {"name": "Bo"}], options=options))
    assert host.room["setup"]["options"]["gentle"] == [tonight, False]
    host.do("next", game=game)
    assert host.room["setup"]["options"]["gentle"] == [not tonight, False]
