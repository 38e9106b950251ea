from prooftrail.adapters.algebra.checker import AlgebraChecker
from tests.app.web.test_api import RULING, serving
from tests.app.web.test_versions import page_of

PROBLEM = {"problem_id": "surds", "subject": "algebra", "goal": "Simplify √8 + √2"}


def test_an_algebra_paper_is_shown_summed_up_and_ruled_on():
    with serving(checker=AlgebraChecker()) as api:
        work = api.submit(problem=PROBLEM, steps=["√10"])
        assert work["total_points"] == 0
        assert "Roots are added" in page_of(api, work, "?step=1").text
        assert "Roots are added" in api.get("/class?name=surds").text
        assert api.give(f"{work['url']}/override", RULING, 200)["total_points"] == 100
