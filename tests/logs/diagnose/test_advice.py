"""Nothing is advised that the log contradicts, or decided while findings of its kind remain."""

import json
from itertools import count

from click.testing import CliRunner

import bourre_rules as br
from bourre_rules._cli import main
from bourre_rules._cli.diagnosis_report import plain
from bourre_rules._logs.diagnose import trial
from bourre_rules._logs.diagnose.cards import DUTIES
from tests.logs.diagnose.nights import diagnosed, lines, logged, night, strength


def test_no_cap_is_advised_for_penalties_paid_to_the_winner():
    quiet = {"tricks": {"X": 1, "Y": 3, "Z": 1}, "net": {"X": -1, "Y": 2, "Z": -1}}
    bourre = {"tricks": {"X": 0, "Y": 4, "Z": 1}, "net": {"X": -4, "Y": 5, "Z": -1}}
    hand = {"table": "club", "players": ["X", "Y", "Z"]}
    found = diagnosed([hand | {"result": result} for result in [quiet, bourre] * 8])
    assert (found.rules.win_cap, found.rules.penalty_cap) == (None, None)
    assert (found.rules.penalty_to, found.unexplained) == ("winner", [])


def test_a_cap_that_one_hand_exceeds_is_named_but_not_advised():
    capped = logged(night(br.Rules(win_cap=6)))
    large = next(it for it in logged(night(br.STANDARD)) if max(it["result"]["net"].values()) > 6)
    found = diagnosed([*capped, large | {"table": None}])
    assert found.rules.win_cap is None
    assert "win_cap=6 would explain" in found.evidence["win_cap"].words


def test_an_option_that_leaves_findings_of_its_kind_is_not_decided():
    log = logged(night(br.Rules(ante=4)))
    assert strength(diagnosed(log), "ante") == "decided"
    log[30]["result"]["net"]["Ann"] -= 1_000
    found = diagnosed(log)
    assert (found.rules.ante, found.changes["ante"].doubtful) == (4, True)
    assert strength(found, "ante") == "narrowed"
    assert "may be a bug" in found.evidence["ante"].words


def test_a_search_that_runs_out_of_time_takes_fewer_hands_and_says_so(monkeypatch):
    monkeypatch.setattr(trial, "process_time", count(step=0.002).__next__)
    found = diagnosed(logged(night(br.Rules(ante=4))))
    assert (plain(found)["hands"], found.rules.ante) == (60, 4)
    assert f"stakes were sought on {found.searched['stakes']} hands" in str(plain(found)["notes"])
    assert 0 < found.searched["stakes"] < 60


def test_a_log_with_very_many_faults_lists_the_first_and_says_so(monkeypatch):
    monkeypatch.setattr(trial, "process_time", count(step=0.9).__next__)
    log = [record | {"table": None} for record in logged(night(br.STANDARD, 12), "result")]
    for number, record in enumerate(log):
        record["result"]["net"]["Ann"] += 1000 + number
    found = diagnosed(log)
    assert 0 < len(found.unexplained) < 12
    assert plain(found)["sampled"]
    assert f"listed for the first {len(found.unexplained)} hands" in str(plain(found)["notes"])


def test_a_map_with_opaque_ids_has_its_hands_follow_one_another(tmp_path):
    log, export_map = tmp_path / "log.jsonl", tmp_path / "map.toml"
    records = logged(night(br.Rules(excuse_bourred=False), 15, sizes=[5]), "result", "nets")
    log.write_text(lines(it | {"hand_number": 7 * it["hand_number"]} for it in records))
    export_map.write_text('hand_ids = "opaque"')
    call = ["diagnose", "--output", "json", "--map", str(export_map), str(log)]
    found = json.loads(CliRunner().invoke(main, call).output)
    assert (list(found["changes"]), found["unexplained"]) == (["excuse_bourred"], [])


def test_a_cap_is_bounded_however_large_the_pots_are():
    ante = 10**25
    result = {"tricks": {"X": 3, "Y": 2}, "net": {"X": ante, "Y": -ante}}
    found = diagnosed([{"players": ["X", "Y"], "result": result}] * 4)
    assert found.evidence["win_cap"].words == f"none, or at least {2 * ante}"


def test_no_duty_is_decided_while_a_fault_of_play_is_unexplained():
    log = logged(night(br.Rules(must_trump=False), 30), "hands")
    assert strength(diagnosed(log), "must_trump") == "decided"
    cards = ["2S", "2D", "2H", "3S", "3H", "3D", "4H", "4D", "5H", "AC"]
    players = ["Ann", "Bo"]
    moves = [
        {"player": player, "action": "play", "card": card}
        for player, card in zip(players * 5, cards, strict=True)
    ]
    revoke = {"players": players, "dealer": "Bo", "trump": "C", "moves": moves}
    found = diagnosed([*log, revoke])
    assert [it.rule for it in found.unexplained[0].findings] == ["play.follow-suit"]
    assert [duty for duty in DUTIES if strength(found, duty) == "decided"] == []
    assert found.changes["must_trump"].doubtful
