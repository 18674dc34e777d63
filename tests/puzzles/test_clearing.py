"""An admin can clear whatever visitors have made, however much of it there is."""

import re

import pytest
from django.contrib.auth.models import Permission

from puzzlesite.dictionaries.models import Dictionary
from puzzlesite.play.models import PostedResult
from puzzlesite.puzzles.models import SavedPuzzle

LINKS, RESULTS = "/admin/puzzles/savedpuzzle/", "/admin/play/postedresult/"
FLOOD = 1_010


@pytest.fixture
def flood(small):
    links = (SavedPuzzle(kind="letters", params={"letters": "cat"}, edition=small) for _ in range(FLOOD))
    links = SavedPuzzle.objects.bulk_create(links)
    PostedResult.objects.bulk_create(PostedResult(puzzle=link, score=0, hints=0) for link in links)


@pytest.fixture
def staff(client, django_user_model):
    def staff(*permissions):
        user = django_user_model.objects.create_user("staff", is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        client.force_login(user)
        return client

    return staff


def select_all(client, listing):
    """The page that asks whether to delete every row of a list."""
    ticked = re.findall(r'name="_selected_action" value="(\d+)"', client.get(listing).text)
    form = {"action": "delete_selected", "index": 0, "select_across": 1, "_selected_action": ticked}
    return client.post(listing, form).text


def agree(client, listing, page):
    form = {}
    for name, value in re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', page):
        form.setdefault(name, []).append(value)
    return client.post(listing, form, follow=True)


@pytest.mark.usefixtures("flood")
def test_a_flood_of_links_is_cleared_at_once_and_no_other_link_goes(admin_client, save):
    other = save("numbers", tiles="1 2", target="3")
    page = select_all(admin_client, listing := f"{LINKS}?kind=letters")
    assert all(text in page for text in ["Saved by a visitor: 1,010", "Results: 1,010"])
    later = save("letters", letters="tacs")
    assert "Deleted: 1,010." in agree(admin_client, listing, page).text
    assert set(SavedPuzzle.objects.values_list("code", flat=True)) == {other, later}


@pytest.mark.usefixtures("flood")
def test_so_is_a_flood_of_results(admin_client):
    agree(admin_client, RESULTS, select_all(admin_client, RESULTS))
    assert (PostedResult.objects.count(), SavedPuzzle.objects.count()) == (0, FLOOD)


@pytest.mark.usefixtures("flood")
def test_links_that_have_results_need_the_permission_to_delete_those(staff):
    client = staff("view_savedpuzzle", "delete_savedpuzzle")
    assert "permission to delete results" in select_all(client, LINKS)
    form = {"action": "delete_selected", "_selected_action": SavedPuzzle.objects.first().pk, "post": "yes"}
    client.post(LINKS, form)
    assert SavedPuzzle.objects.count() == FLOOD


@pytest.mark.usefixtures("flood")
def test_a_dictionary_that_links_keep_leads_to_them_and_does_not_list_them(admin_client, small):
    page = admin_client.get(f"/admin/dictionaries/dictionary/{small.dictionary_id}/delete/").text
    (listing,) = re.findall(r'<a href="([^"]+)">Saved puzzles: 1,010</a>', page)
    assert (admin_client.get(listing).context["cl"].result_count, len(page) < 20_000) == (FLOOD, True)


def test_a_daily_keeps_its_dictionary_only_while_it_has_a_result(staff, client, small, publish):
    french = publish("club", "tas rat art eau une sel les", "fr").dictionary_id
    code = client.get("/api/v1/daily?language=fr").json()["puzzles"][0]["code"]
    route = f"/api/v1/puzzles/{code}/results"
    result = client.post(route, {"answers": []}, "application/json").json()
    admin = staff("view_dictionary", "delete_dictionary", "delete_edition")
    page = f"/admin/dictionaries/dictionary/{french}/delete/"
    assert "Saved puzzles: 1</a>" in admin.post(page, {"post": "yes"}).text
    client.delete(route, {"token": result["token"]}, "application/json")
    admin.post(page, {"post": "yes"})
    assert Dictionary.objects.get().slug == "small"
    assert client.get("/api/v1/daily?language=fr").json()["puzzles"][0]["code"] != code
