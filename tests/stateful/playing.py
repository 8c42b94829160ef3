"""Both games, their undo and their refusals."""

from hypothesis import strategies as st
from hypothesis.stateful import initialize, precondition, rule

from device.engine.offers import guests
from device.shell import matches
from hal.config.sections import FULL_BOX
from tests.shortcuts import skip_to_the_last_round
from tests.stateful.evening import EVERYONE
from tests.stateful.machine import Machine, in_a_game, in_mid_game

BOARDS = [FULL_BOX, FULL_BOX, "bonnet"]
GAMES = [
    "pete names=Ann,Bo,Cy",
    "pete time=3 players=3",
    "acttoo names=Ann,Bo,Cy,Di swap=on",
    "acttoo names=Ann,Bo,Cy teams=3 equal_turns=on",
    "acttoo names=Bo,Cy,Di duel=on swap=on",
    "acttoo names=Ann,Bo teams=1",
    "acttoo names=Ann,Bo,Cy,Di length=turns",
    "acttoo",
]


class Playing(Machine):
    @initialize(
        board=st.sampled_from(BOARDS),
        game=st.sampled_from(GAMES),
        short=st.booleans(),
        steps=st.integers(0, 6),
    )
    def begin(self, board, game, short, steps):
        self.evening.board = board
        self.evening.power_on()
        self.start(game, short)
        self.play(steps)

    @rule(game=st.sampled_from(GAMES), short=st.booleans())
    def start(self, game, short):
        with self.evening.changing(seats=EVERYONE, places=EVERYONE):
            self.box.send(f"start {game}")
            if short:
                skip_to_the_last_round(self.box)
                self.evening.pause()  # only a press makes the box save that

    @in_a_game
    @rule(steps=st.integers(1, 12))
    def play(self, steps):
        with self.evening.changing(places=EVERYONE):
            for _ in range(steps):
                if (action := self.evening.next_action()) == "rematch":
                    break
                self.box.press(action)
            self._leave_any_list()

    @in_a_game
    @rule(then=st.sampled_from(["", "next", "credit", "strike", "continue"]))
    def let_the_sand_run_out(self, then):
        self.evening.to_the_game()
        with self.evening.changing():
            self.box.wait(70)
            if then in self.box.actions and self.box.screen == "acttoo.recap":
                self.box.do(then)

    @in_a_game
    @rule(actions=st.sampled_from([("swap", "swap_iam"), ("pass_over",), ("replay", "next")]))
    def try_a_side_road(self, actions):
        self.evening.to_the_game()
        with self.evening.changing():
            for action in actions:
                self.box.wait(2.1)
                if action in self.box.actions and not self.evening.scene.is_last:
                    self.box.press(action)

    @in_mid_game
    @rule(row=st.sampled_from(["now", "retire0", "retire1"]))
    def refuse(self, row):
        with self.evening.changing():
            self.evening.pause()
            self.box.choose("another_card")
            if row in self.box.reply["menu"]["items"]:
                self.box.choose(row)

    @precondition(lambda self: self.evening.has_a_game and self.session.settings.retired)
    @rule()
    def bring_a_card_back(self):
        with self.evening.changing():
            self.evening.pause()
            self.box.choose("settings", "retired")
            self.box.do("choose")

    @precondition(lambda self: self.evening.has_a_game and self.evening.scene.is_last)
    @rule(encore=st.booleans())
    def play_again(self, encore):
        """Every guest at the table has a seat in it."""
        with self.evening.changing(places=EVERYONE):
            if encore and "encore" in self.evening.pause():
                self.box.choose("encore")
            else:
                self.evening.to_the_game()
                self.box.do("rematch")
        roster = self.session.roster
        playing = {player.id for player in self.evening.scene.players}
        assert guests(roster) & set(roster.seated) <= playing

    @in_a_game
    @rule(steps=st.integers(1, 3))
    def undo(self, steps):
        for _ in range(steps):
            self.evening.pause()
            self.evening.check_undos_label()
            with self.evening.changing(
                seats=self._moved_by(self.evening.notes.deeds), places=EVERYONE
            ):
                self.box.choose("undo")

    @in_a_game
    @rule()
    def undo_and_redo(self):
        self.undo(1)
        self.redo()

    @precondition(lambda self: self.evening.has_a_game and self.session.match.future)
    @rule()
    def redo(self):
        if "redo" in self.evening.pause():
            assert self.evening.notes.undone_deeds, "promise 4: Redo would rewind later play"
            seats = self._moved_by(self.evening.notes.undone_deeds)
            with self.evening.changing(seats=seats, places=EVERYONE):
                self.box.choose("redo")

    @precondition(lambda self: len(self.session.matches) == 2)
    @rule()
    def turn_to_the_other_game(self):
        (other,) = self.session.matches.keys() - {self.session.settings.last_game}
        with self.evening.changing():
            self.evening.go_home()
            self.box.choose(other)
            self.box.choose("resume" if matches.unfinished(self.session, other) else "result")

    @rule(game=st.sampled_from(["pete", "acttoo"]))
    def start_from_the_set_up(self, game):
        with self.evening.changing(places=EVERYONE):
            self._open_the_set_up(game)
            self.box.choose("start")

    @in_mid_game
    @rule()
    def quit(self):
        notes = self.evening.notes
        with self.evening.changing():
            self.evening.pause()
            self.box.choose("quit", "quit")
        notes.quit()

    def _leave_any_list(self):
        if self.box.screen == "pete.blame":
            self.box.do("choose")

    def _moved_by(self, deeds):
        """Whose seat at tonight's table may change, when the last of those is taken back."""
        if not deeds or deeds[-1].kind not in matches.CHANGES_OF_PEOPLE:
            return ()
        there = (deeds[-1].after or deeds[-1].before).places
        return there.keys() ^ self.evening.position.places.keys()
