"""What the shell promises to a game's page, seen through a page that only takes notes."""

import pytest
from playwright.sync_api import expect

from tests.support.ears import wait_for_quiet
from tests.support.pages import (
    a_move,
    assert_accessible,
    drawn_version,
    open_host_controls,
    prompt_of,
    wait_until_drawn,
)
from tests.support.shell import GAME, button, card_of, game_at

PROBE = """
export function mount(root, table) {
  const act = root.appendChild(document.createElement("button"));
  act.textContent = "First legal move";
  act.onclick = () => {
    const [seat, moves] = Object.entries(window.state.legal).find(([, moves]) => moves.length);
    window.answers.push(table.move(Number(seat), moves[0]));
  };
  Object.assign(window, { table, answers: [], played: [], heard: [] });
  return {
    draw(state) { window.state = state; },
    play(event) { window.played.push(event.kind); return window.onPlay?.(); },
    live(message) { window.heard.push(message); },
    ending: () => ({ title: { verbatim: "The end" }, reason: [] }),
  };
}"""
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = function (text) { this.text = text; };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [{ lang: "en-GB", localService: true, default: true }],
  cancel() {},
  speak(line) {
    if (line.text) spoken.push(line.text);
    if (!window.stuck) setTimeout(() => line.onend?.());
  },
} });"""
SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};"""
PROMPT = "(verbatim) => table.prompt({ verbatim }, [0])"
SEATS = [{"character": "fox"}, {"character": "frog"}]


@pytest.fixture
def room(server):
    return server.create_room(GAME, seats=SEATS)


@pytest.fixture
def probe(devices):
    def open_probe(room, keys, script="", **device):
        devices.expect_words("First legal move", "The end", "Roll!", "Flip!", "Hi")
        files = {"**/games/*/web/page.js": PROBE}
        return devices.open_room(room, keys, script=VOICE + script, files=files, **device)

    return open_probe


def act(page):
    with a_move(page):
        button(page, "First legal move").click()


def seats_played(page, seats):
    page.wait_for_function("(seats) => Object.keys(state.legal).join() === seats", arg=seats)


@pytest.mark.one_device
def test_a_double_tap_is_one_move(room, probe):
    page = probe(room, room.keys)
    before = drawn_version(page)
    # Each tap carries its own time, so a busy machine cannot pull the two apart.
    page.evaluate(
        """async () => {
          const target = document.querySelector(".stage button");
          const taps = [0, 1].map(() =>
            new PointerEvent("pointerdown", { pointerType: "touch", bubbles: true }));
          const drawn = state;
          for (const down of taps) {
            target.dispatchEvent(down);
            target.dispatchEvent(new MouseEvent("click", { detail: 1 }));
            const { ok } = await answers[0];
            while (ok && state === drawn) await new Promise((go) => setTimeout(go));
          }
        }"""
    )
    assert [answer["ok"] for answer in page.evaluate("Promise.all(answers)")] == [True]
    page.reload()
    assert drawn_version(page) == before + 1


@pytest.mark.one_device
def test_a_tap_outside_a_dialog_closes_it_and_does_not_reach_the_board(room, probe):
    page = probe(room, room.keys, touch=True)
    spot = button(page, "First legal move").bounding_box()
    button(page, "Menu").tap()
    page.touchscreen.tap(spot["x"] + 20, spot["y"] + 10)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate("answers.length") == 0


@pytest.mark.one_device
def test_undo_takes_back_a_move_but_not_a_roll(server, probe):
    room = server.plant(game_at("move").record())
    page = probe(room, room.keys)
    before = page.evaluate("state.view.movers")
    expect(button(page, "Undo")).to_have_count(0)
    act(page)
    assert page.evaluate("state.view.movers") != before
    with a_move(page):
        button(page, "Undo").press("Enter")
    assert page.evaluate("state.view.movers") == before
    expect(button(page, "Undo")).to_have_count(0)


@pytest.mark.one_device
def test_a_failed_animation_is_reported_and_the_state_is_still_drawn(devices, room, probe):
    devices.expect_error("the die fell off")
    page = probe(room, room.keys)
    page.evaluate("() => { window.onPlay = () => { throw new Error('the die fell off'); }; }")
    with page.expect_console_message(lambda message: "the die fell off" in message.text):
        act(page)
    assert page.evaluate("state.view.die") is not None


def test_an_animation_that_never_ends_is_skipped_to_catch_up(server, room, probe):
    page = probe(room, [], calm=False)
    page.evaluate("() => { window.onPlay = () => new Promise(() => {}); }")
    with server.connect(room.code, room.host_key) as host:
        host.move(0, {"do": "roll"})
        host.do("pause")
        expect(page.get_by_text("Paused")).to_be_visible()
        wait_until_drawn(page, host.state["version"])


def test_a_move_made_while_the_server_is_down_is_made_once_when_it_returns(server, room, probe):
    page = probe(room, room.keys)
    # However slowly the server starts, the page sees a short gap.
    page.evaluate("() => { const now = Date.now(); Date.now = () => now; }")
    server.kill()
    try:
        expect(page.get_by_text("Reconnecting")).to_be_visible()
        button(page, "First legal move").click()
    finally:
        server.start()
    assert page.evaluate("answers[0]")["ok"]
    page.wait_for_function("() => state.view.die !== null")
    expect(page.get_by_text("Reconnecting")).to_have_count(0)


def test_a_page_that_wakes_on_a_dead_socket_catches_up(server, room, probe):
    page = probe(room, [], script=SOCKETS)
    page.evaluate("sockets[sockets.length - 1].onmessage = null")
    with server.connect(room.code, room.host_key) as host:
        host.move(0, {"do": "roll"})
        page.evaluate(
            """() => {
              const now = Date.now;
              Date.now = () => now() + 60_000;
              document.dispatchEvent(new Event("visibilitychange"));
            }"""
        )
        wait_until_drawn(page, host.state["version"])


def test_a_page_older_than_its_server_reloads(room, probe):
    page = probe(room, [], script=SOCKETS)
    with page.expect_event("load"):
        page.evaluate("document.body.dataset.build = 'old'; sockets[sockets.length - 1].close()")
    expect(page.locator(".table")).to_have_attribute("data-status", "playing")


@pytest.mark.one_device
def test_own_words_are_spoken_once_and_again_on_request(devices, room, probe):
    devices.voice = True
    page = probe(room, room.keys)
    for _ in range(2):
        page.evaluate(PROMPT, "Roll!")
    expect(prompt_of(page)).to_have_text("Roll!")
    assert page.evaluate("spoken") == ["Roll!"]
    button(page, "Say it again").click()
    wait_for_quiet(page)
    assert page.evaluate("spoken") == ["Roll!", "Roll!"]

    page.evaluate("window.stuck = true, table.say({ verbatim: 'Hi' })")
    page.evaluate("table.quiet()")
    expect(page.get_by_text("Hi", exact=True)).to_have_count(0)

    button(page, "Menu").click()
    assert_accessible(page)
    page.get_by_label("Voice").fill("0")
    page.evaluate("spoken.length = 0")
    page.evaluate(PROMPT, "Flip!")
    assert page.evaluate("spoken") == []
    assert page.get_by_label("Sounds").input_value() != "0"


def test_a_tv_speaks_for_the_devices_beside_it(devices, room, probe):
    devices.voice = True
    tv, phone = probe(room, []), probe(room, room.keys)
    button(tv, "Menu").click()
    button(tv, "Show on TV").click()
    button(tv, "This screen is the TV").click()
    button(phone, "Menu").click()
    button(phone, "The TV has the sound").wait_for()
    for page in (tv, phone):
        page.evaluate(PROMPT, "Roll!")
    assert (tv.evaluate("spoken"), phone.evaluate("spoken")) == (["Roll!"], [])

    tv.reload()
    drawn_version(tv)
    expect(button(phone, "The TV has the sound")).to_have_count(0)
    prompt_of(tv).dispatch_event("pointerup")
    expect(button(phone, "The TV has the sound")).to_be_visible()


@pytest.mark.one_device
def test_host_controls_on_a_shared_screen_need_a_hold_and_can_pause(room, probe):
    page = probe(room, [room.host_key, *room.keys])
    controls = page.get_by_role("dialog", name="Host controls")
    button(page, "Menu").click()
    for event in ("pointerdown", "click"):
        button(page, "Host controls").evaluate(
            """(target, type) => {
              target.dispatchEvent(new MouseEvent(type, { detail: 1 }));
              target.dispatchEvent(new MouseEvent("pointerup"));
            }""",
            event,
        )
    expect(controls).to_have_count(0)
    button(page, "Host controls").hover()
    page.mouse.down()
    controls.wait_for()
    page.mouse.up()
    assert_accessible(page)

    button(controls, "Pause").click()
    seats_played(page, "")
    assert_accessible(page)
    button(page, "Carry on").click()
    seats_played(page, "0,1")


@pytest.mark.one_device
def test_the_host_plays_for_someone_who_is_away_only_by_choice(room, probe):
    page = probe(room, [room.host_key])
    seats_played(page, "")
    button(page, "Fox is away").click()
    button(page, "Play for them").click()
    seats_played(page, "0")
    act(page)


def test_a_seat_is_handed_to_another_device_and_survives_a_refresh(room, probe):
    host, phone = probe(room, [room.host_key, *room.keys]), probe(room, [])
    card_of(open_host_controls(host), "Frog").click()
    button(host, "Hand to another device").click()
    button(phone, "Take this seat").click()
    seats_played(host, "0")
    expect(host.get_by_role("dialog")).to_have_count(0)
    phone.reload()
    drawn_version(phone)
    seats_played(phone, "1")


def test_a_bot_takes_over_a_seat_and_gives_it_back(room, probe):
    host, phone = probe(room, [room.host_key]), probe(room, room.keys[1:])
    card_of(open_host_controls(host), "Frog").click()
    button(host, "Let a bot play").click()
    seats_played(phone, "")
    button(phone, "I'm back").click()
    seats_played(phone, "1")


def test_the_player_to_act_can_quiet_the_pointing_but_not_the_cheering(room, probe):
    fox, frog = probe(room, room.keys[:1]), probe(room, room.keys[1:])
    point = "table.live({ kind: 'point', seat: 1, fern: 0 })"
    frog.evaluate(point)
    button(fox, "Quiet the pointing").click()
    expect(button(fox, "Quiet the pointing")).to_have_attribute("aria-pressed", "true")
    frog.evaluate(point)

    # The picture stays for this test, however slowly it runs.
    fox.evaluate("() => { HTMLDivElement.prototype.remove = () => {}; }")
    button(frog, "Cheer").click()
    button(frog, "Hooray!").click()
    expect(fox.locator(".reaction")).to_have_text("Frog: Hooray!")
    assert len(fox.evaluate("heard")) == 1


@pytest.mark.one_device
def test_the_screen_is_kept_awake_without_a_wake_lock(room, probe):
    page = probe(room, room.keys)
    assert page.evaluate("'wakeLock' in navigator") is False
    act(page)
    page.wait_for_function("() => document.querySelector('video')?.paused === false")
