package explore_test

import (
	"fmt"
	"testing"
	"time"

	"cgl/engine"
	"cgl/eval"
	"cgl/eval/session"
	"cgl/lang"
	"cgl/stdlib"
	"cgl/stdlib/explore"
)

func examine(t *testing.T, code string, work func(*eval.Interpreter, eval.Value) error) {
	t.Helper()
	s := session.New(stdlib.Library(), session.Config{})
	keep := session.Listener{Result: func(r session.Result) error { r.Keep("it"); return nil }}
	if err := s.Run(t.Context(), &lang.Source{Text: code}, keep); err != nil {
		t.Fatal(err)
	}
	if err := s.Examine(t.Context(), "it", work); err != nil {
		t.Fatal(err)
	}
}

func TestClicksChooseLeftsMoves(t *testing.T) {
	for code, want := range map[string]map[string]string{
		`domineering(2, 2)`:         {`domineering("#.|#.")`: "[0 2]", `domineering(".#|.#")`: "[1 3]"},
		`clobber("ox")`:             {`clobber("x.")`: "[1 0]"},
		`amazons("..x")`:            {`amazons("#x.")`: "[2 1 0]", `amazons(".x#")`: "[2 1]", `amazons("x#.")`: "[2 0 1]", `amazons("x.#")`: "[2 0]"},
		`nim([1, 2])`:               {"nim([0, 2])": "[0]", "nim([1, 0])": "[1]", "nim([1, 1])": "[2]"},
		`octal("0.77")(3)`:          {`octal("0.77")(2)`: "[2]", `octal("0.77")(1)`: "[1]", `octal("0.77")(1) + octal("0.77")(1)`: "[]"},
		`hackenbush("BRB")`:         {`hackenbush("")`: "[0]", `hackenbush("BR")`: "[2]"},
		`col(path_graph(1))`:        {`col({"vertices": [1], "edges": []}, blue = {1})`: "[0]"},
		`toads(".F") + toads("T.")`: {`toads(".F") + toads(".T")`: "[2 3]"},
		`hackenbush([[0, 1, "B"], [1, 2, "R"], [0, 3, "B"]])`: {`hackenbush([[0, 3, "B"]])`: "[0]", `hackenbush([[0, 1, "B"], [1, 2, "R"]])`: "[2]"},
	} {
		examine(t, code, func(in *eval.Interpreter, v eval.Value) error {
			moves, err := explore.Moves(in, v, engine.Left)
			got := map[string]string{}
			for _, move := range moves {
				got[move.Text] = fmt.Sprint(move.Clicks)
			}
			if fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s:\n got %v\nwant %v", code, got, want)
			}
			return err
		})
	}
}

func TestTheReplyIsAMarkedWinner(t *testing.T) {
	examine(t, "nim([3, 4, 5])", func(in *eval.Interpreter, v eval.Value) error {
		index, guessed, err := explore.Reply(in, v, engine.Right, time.Hour)
		options, _ := explore.Options(in, v, engine.Right)
		if err != nil || guessed || in.Text(options[index]) != "nim([1, 4, 5])" {
			t.Errorf("the reply is %s, guessed: %v, %v", in.Text(options[index]), guessed, err)
		}
		wins, err := explore.Winners(in, v, engine.Right)
		for i, won := range wins {
			if worth, _ := explore.Value(in, options[i]); won != (i == index) || won != (worth == "0") {
				t.Errorf("%s, worth %s, is marked %v", in.Text(options[i]), worth, won)
			}
		}
		return err
	})
}

func TestAReplyOutOfTimeSaysThatItIsAGuess(t *testing.T) {
	examine(t, "domineering(11, 11)", func(in *eval.Interpreter, v eval.Value) error {
		_, guessed, err := explore.Reply(in, v, engine.Left, time.Millisecond)
		if !guessed {
			t.Error("the move is not called a guess")
		}
		return err
	})
}

func TestThePlayerWhoCannotMoveLoses(t *testing.T) {
	examine(t, "domineering(1, 2)", func(in *eval.Interpreter, v eval.Value) error {
		if winner, decided := explore.Winner(in, v, engine.Left); !decided || winner != engine.Right {
			t.Errorf("the winner is %v, decided: %v", winner, decided)
		}
		return nil
	})
}

func TestTheEngineEndsALoopyGameThatItWins(t *testing.T) {
	const code = "R = ruleset(loopy = true, moves = n -> [R(k) for k in [[], [1, 2, 0], [1]][n + 1]]); R(1)"
	examine(t, code, func(in *eval.Interpreter, v eval.Value) error {
		index, _, err := explore.Reply(in, v, engine.Left, time.Hour)
		options, _ := explore.Options(in, v, engine.Left)
		if winner, decided := explore.Winner(in, options[index], engine.Right); !decided || winner != engine.Left {
			t.Errorf("after %s the winner is %v, decided: %v", in.Text(options[index]), winner, decided)
		}
		return err
	})
}

func TestAPositionThatKeepsScoreIsNotOffered(t *testing.T) {
	for code, want := range map[string]bool{
		`R = ruleset(moves = n -> []); R(1)`:                 true,
		`R = ruleset(moves = n -> [], score = n -> n); R(1)`: false,
	} {
		examine(t, code, func(_ *eval.Interpreter, v eval.Value) error {
			if explore.IsPosition(v) != want {
				t.Errorf("%s: want %v", code, want)
			}
			return nil
		})
	}
}
