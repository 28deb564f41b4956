from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexact._dates import looks_like_date, parse_date, parse_dates
from lexact.errors import FileError, OptionError

DAYS = st.dates(date(2000, 1, 1), date(2068, 12, 31))


@pytest.mark.parametrize(
    "form",
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%Y-%m-%dT23:00:00Z", "%Y-%m-%d 00:00:00"),
        *("%d %B %Y", "%d-%b-%y", "%B %d, %Y", "%A, %b %d %Y", " '%dth of %B %Y' "),
    ],
)
@given(DAYS)
def test_spellings_that_name_one_day(form, day):
    assert parse_date(day.strftime(form)) == day


@given(st.lists(DAYS, max_size=3), st.sampled_from(["%d/%m/%Y", "%m/%d/%y", "%d.%m.%Y"]))
def test_a_file_is_read_right_or_refused(days, form):
    texts = [day.strftime(form) for day in days]
    order = "day-first" if form.startswith("%d") else "month-first"
    assert parse_dates(texts, name="f", order=order) == days
    if any(day.day > 12 for day in days) or all(day.day == day.month for day in days):
        assert parse_dates(texts, name="f") == days
    else:
        with pytest.raises(FileError, match="`date_order"):
            parse_dates(texts, name="f")


def test_orders_never_mix():
    with pytest.raises(FileError, match="mixes"):
        parse_dates(["25/06/2021", "06/26/2021"], name="f")
    with pytest.raises(FileError, match="not a month-first date"):
        parse_dates(["25/06/2021"], name="f", order="month-first")
    with pytest.raises(OptionError, match="2024-02-01 or 2024-01-02"):
        parse_date("01/02/2024")


@pytest.mark.parametrize(
    "text", ["", "2023-02-29", "21-06-19", "13/13/2021", "mayor 3 2021", "241"]
)
def test_what_is_not_a_date(text):
    assert not looks_like_date(text)
    with pytest.raises(OptionError, match="YYYY-MM-DD"):
        parse_date(text)


@given(st.lists(st.sampled_from([*"0129-/., :Tz²", "2021", "12", "may", "sun"])).map("".join))
def test_any_text_gives_a_date_or_an_error(text):
    try:
        parse_dates([text], name="f")
    except FileError as error:
        assert looks_like_date(text) == ("`date_order" in str(error))
    else:
        assert looks_like_date(text)
