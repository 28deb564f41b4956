from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexact._io.dates import looks_like_date, parse_date, parse_dates
from lexact.errors import FileError, OptionError

DAYS = st.dates(date(2019, 1, 1), date(2068, 12, 31))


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
    try:
        assert parse_dates(texts, name="f") == days
    except FileError as error:
        assert "date_order" in str(error)
        assert "%y" in form or all(day.day <= 12 for day in days)


def test_the_year_may_come_first():
    def read(*texts, **options):
        return str(parse_dates(texts, name="f", since=date(2021, 6, 19), **options)[0])

    with pytest.raises(FileError, match=r"2022-01-24 or 2024-01-22.*day-first.*year-first"):
        read("24/01/22", "24/01/23")
    assert read("24/01/22", order="year-first") == read("24/01/22", "24/02/01") == "2024-01-22"
    assert read("24/01/22", "01/02/22") == "2022-01-24"
    assert str(parse_date("24/01/22")) == "2022-01-24"
    with pytest.raises(OptionError, match="2019-06-21 or 2021-06-19"):
        parse_date("21-06-19")
    with pytest.raises(FileError, match="not a day-first date"):
        read("99/02/24")


def test_a_spreadsheets_day_number():
    assert parse_dates(["44366"], name="f") == [date(2021, 6, 19)]


def test_orders_never_mix():
    with pytest.raises(FileError, match="mixes"):
        parse_dates(["25/06/2021", "06/26/2021"], name="f")
    with pytest.raises(FileError, match="not a month-first date"):
        parse_dates(["25/06/2021"], name="f", order="month-first")
    with pytest.raises(OptionError, match="2024-01-02 or 2024-02-01"):
        parse_date("01/02/2024")


@pytest.mark.parametrize(
    "text", ["", "2023-02-29", "June 2021", "Jun 19", "13/13/2021", "mayor 3 2021", "241"]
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
        assert looks_like_date(text) == ("date_order" in str(error))
    else:
        assert looks_like_date(text) or text.strip().isdigit()
