from ohhell_explorer.pages.base.environment import join_link

LOCAL = "http://127.0.0.1:8866/voila/render/classroom.ipynb"


def test_a_loopback_address_is_never_offered_to_the_room():
    assert join_link({}, LOCAL, "index.ipynb") is None


def test_a_class_link_carries_the_token_the_title_and_the_code():
    environment = {"OHHELL_JOIN_URL": "http://laptop.example:8866/?token=abc"}
    assert join_link(environment, LOCAL, "index.ipynb") == environment["OHHELL_JOIN_URL"]
    assert join_link(environment, LOCAL, "play.ipynb", "OH1-x", polite=True) == (
        "http://laptop.example:8866/voila/render/play.ipynb?token=abc&title=pshaw#OH1-x"
    )


def test_on_binder_it_is_the_launch_link_and_not_the_teachers_session():
    environment = {
        "BINDER_LAUNCH_HOST": "https://binder.example/",
        "BINDER_REQUEST": "v2/gh/owner/repo/HEAD",
        "JUPYTERHUB_BASE_URL": "/",
    }
    session = "https://hub.binder.example/user/abc/voila/render/notebooks/classroom.ipynb"
    assert join_link(environment, session, "play.ipynb", "OH1-x") == (
        "https://binder.example/v2/gh/owner/repo/HEAD"
        "?urlpath=voila%2Frender%2Fnotebooks%2Fplay.ipynb%23OH1-x"
    )


def test_on_a_hub_each_pupil_goes_to_their_own_server():
    session = "https://school.example/user/teacher/voila/render/classroom.ipynb"
    assert join_link({"JUPYTERHUB_BASE_URL": "/"}, session, "index.ipynb") == (
        "https://school.example/hub/user-redirect/voila/render/index.ipynb"
    )


def test_where_a_login_page_may_come_between_the_code_is_in_the_query():
    session = "https://school.example/user/teacher/voila/render/classroom.ipynb"
    page = "voila/render/play.ipynb?title=pshaw&code=OH1-x"
    for environment, root in (
        ({"JUPYTERHUB_BASE_URL": "/"}, "hub/user-redirect"),
        ({}, "user/teacher"),
    ):
        link = join_link(environment, session, "play.ipynb", "OH1-x", polite=True)
        assert link == f"https://school.example/{root}/{page}"
