from tests.marking.questions import waits

likelihood, slope, estimate = waits.steps


def test_only_a_log_likelihood_is_forgiven_a_constant():
    for constant in ("C", "const", "n log(2) + S"):
        assert likelihood.check(f"{likelihood.answer} + {constant}").status == "correct"
    assert slope.check(f"{slope.answer} + 1").status == "incorrect"


def test_a_wrong_step_excuses_the_next_until_it_is_mended(record):
    likelihood.check("log θ - Sθ")
    assert "follows" in slope.check("1/θ - S").message
    likelihood.check(likelihood.answer)
    assert "follows" not in slope.check("1/θ - S").message


def test_a_step_must_be_in_its_own_symbols():
    verdict = estimate.check("θ")
    assert verdict.status == "error" and "$n$ and $S$" in verdict.message
