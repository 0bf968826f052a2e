package stdlib_test

import "testing"

func TestConventionErrors(t *testing.T) {
	for code, want := range map[string]string{
		`misere({0 | {| 1 - 1}}, "dead-ending")`:                        "Left cannot move, but could after",
		`misere(domineering(2, 3), "dicot")`:                            `not a dicot: in domineering("##.|##.")`,
		`genus(hackenbush("BR"))`:                                       "not impartial",
		`misere(*) + 1`:                                                 "full misère games and short games do not mix",
		`misere(scoring(0))`:                                            "do not mix",
		`L({misere(0), misere(0, "dicot")})`:                            "do not mix",
		`misere(*, "all")`:                                              `"full", "dead-ending", "dicot" or "impartial"`,
		`misere(10^12)`:                                                 "deeper than the limit",
		`waiting(*(10^12))`:                                             "deeper than the limit",
		`P = nim([1]) + *2 + *2; genus(P)`:                              "was simplified",
		`wins(misere(*), "L", misere = false)`:                          "does not tell who wins in normal play",
		`winning_moves([misere(*)], "L", misere = false)`:               "does not tell who wins in normal play",
		`play(misere(*), misere = false)`:                               "does not tell who wins in normal play",
		`day(3, universe = "full")`:                                     "too many",
		`day(10^15, universe = "dicot")`:                                "too many",
		`day(6, universe = "impartial")`:                                "too many",
		`day(1, universe = "full", scores = {0})`:                       "give only one",
		`scoring({1 |})`:                                                "write atom(s)",
		`scoring({atom(1), 2 | 3})`:                                     "stands alone",
		`scoring({atom(1) | {2, 0 | 2}})`:                               "can also end at 0",
		`scoring(domineering(2, 2))`:                                    "keep no score",
		`R = ruleset(moves = n -> [], score = n -> "a"); scoring(R(1))`: "the score of R(1)",
		`outcome(scoring(1))`:                                           "left_score",
		`misere_quotient(subtraction({1}, {2}), 5)`:                     "impartial",
		`misere_quotient(n -> cram(1, n + 1), 5)`:                       "sum of smaller heaps",
	} {
		checkError(t, code, want)
	}
}
