import html
import re

import httpx
import pytest


class Visitor(httpx.Client):
    """A browser that runs no script."""

    def __init__(self, api):
        super().__init__(base_url=api.url, trust_env=False, follow_redirects=True, timeout=60)

    def page(self, path, status=200, **parameters):
        response = self.get(path, params=parameters or None)
        assert response.status_code == status, response.text
        assert response.url.path != "/signin" or path.startswith("/signin")
        return response.text

    def words(self, path, status=200, **parameters):
        return words(self.page(path, status, **parameters))

    @property
    def form_key(self):
        return re.search(r'name="form_key" value="(.+?)"', self.page("/sql"))[1]

    def submit(self, path, **fields):
        return words(self.post(path, data={"form_key": self.form_key, **fields}).text)


def words(page):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", page)).split())


@pytest.fixture
def visitor(api):
    """Gives a browser, signed in as a new user with these privileges if one is named."""
    made = []

    def make(user=None, *privileges):
        made.append(Visitor(api))
        if user is not None:
            api.user(user, *privileges)
            assert made[-1].post("/signin", data={"token": api.tokens[user]}).url.path == "/"
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def ops(visitor):
    return visitor("ops", "cluster_admin")
