import pytest
from hypothesis import given
from hypothesis import strategies as st

from probesite.core.errors import InputError
from probesite.reports.csv_source import read_csv

PLAIN = "id,site,status,cost_usd,elapsed_s\ncafé-1,a,pass,0.25,1234.5\nb-2,b,fail,-0.125,\nb-3,b,blocked,1.125,2\n"
SEMICOLONS = PLAIN.replace(",", ";").replace(".", ",")


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "run.csv").write_bytes(text.encode(encoding))
        return read_csv(tmp_path / "run.csv")

    return read


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (PLAIN, "utf-8"),
        (PLAIN.replace("\n", "\r\n"), "utf-8-sig"),
        (PLAIN.replace("\n", "\r"), "cp1252"),
        (PLAIN.replace(",", "\t"), "utf-16"),
        (SEMICOLONS, "utf-8"),
        ("sep=;\n" + SEMICOLONS.replace("1234,5", "1.234,5"), "utf-8"),
        ("Results, March\n\n" + PLAIN.replace("\nb-2", "\n,,,,\n\nb-2") + "\n\n", "utf-8"),
        (PLAIN.replace("id,site,status,cost_usd", "ID, Site , Status,Cost USD").replace("pass", " PASS"), "utf-8"),
        (PLAIN.replace("0.25", "$0.25").replace("1234.5", '"1,234.50"').replace("-0.125", "(0.125)"), "utf-8"),
    ],
)
def test_a_file_as_people_save_it(read, text, encoding):
    [run] = read(text, encoding)
    assert [(o.task, o.site, o.status, o.cost_usd, o.elapsed_s) for o in run.outcomes] == [
        ("café-1", "a", "pass", 0.25, 1234.5),
        ("b-2", "b", "fail", -0.125, None),
        ("b-3", "b", "ungraded", 1.125, 2),
    ]


def test_an_id_keeps_its_own_characters(read):
    assert read("id,status\n\u200b26 ㎡ № 1\xa0,pass\n")[0].outcomes[0].task == "26 ㎡ № 1"


def test_other_columns_are_not_taken_for_runs(read):
    [run] = read('id,a_status,http_status,review_status,cost_usd,note\n1,pass,200,,2,"two\nlines"\n')
    assert run.name == "a"
    assert run.outcomes[0].cost_usd == 2


def test_several_runs_in_one_file(read):
    old, new = read("id,old_v1_status,OLD_V1_cost_usd,New_status\n1,pass,2,\n2,fail,3,pass\n")
    assert old.name == "old_v1"
    assert [o.cost_usd for o in old.outcomes] == [2, 3]
    assert new.name == "New"
    assert [(o.task, o.status) for o in new.outcomes] == [("2", "pass")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Title\nid,status\n1,pass\n\n1,fail\n", "row 5 repeats the id '1' of row 3"),
        ("id,status\n1,partial\n", "row 2 has the unknown status 'partial'"),
        ("id,status\n1,\n", "row 2 has the unknown status ''"),
        ("id,status\n,pass\n", "row 2 has no id"),
        ("id,status,cost_usd\n1,pass,0,25\n", "row 2 has more cells"),
        ('id,status,cost_usd\n1,pass,"1,234"\n', "row 2, column cost_usd: '1,234' could have"),
        ("id;status;cost_usd\n1;pass;1.234\n", "could have a decimal mark or a thousands mark"),
        ("id,status,cost_usd\n1,pass,cheap\n", "'cheap' is not a number"),
        ("id,status,cost_usd\n1,pass,1e999\n", "not a number"),
        ("id,status,Status\n1,pass,fail\n", "twice"),
        ('id,status,note\na,pass,"cut off\nb,fail,x\n', "row 2 has a stray quote"),
        ('id\tstatus\tnote\na\tpass\t"Dune\nb\tfail\tx\nc\tfail\t5"\n', "row 2 has a stray quote"),
        ("id,status\niframe:1,pass\niframe:1#1,fail\n", "repeats the id"),
        ("id,status,cost_usd,cost usd\n1,pass,1,2\n", "twice"),
        ("id,a_status,b_status,cost_usd\n1,pass,fail,2\n", "belongs to no run"),
        ("id,status\n", "no row under the header"),
        ("task,result\n1,pass\n", "no row is a header"),
    ],
)
def test_what_is_ambiguous_is_refused_by_row_and_cause(read, text, words):
    with pytest.raises(InputError, match=words):
        read(text)


@given(st.lists(st.sampled_from([*',;"\n\t.#-e\0', "1", "pass", "a:1", "status", "²"]) | st.text(max_size=3)))
def test_any_file_is_read_or_refused(tmp_path_factory, parts):
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_text("id,status,cost_usd\n" + "".join(parts), encoding="utf-8")
    try:
        runs = read_csv(path)
    except InputError as error:
        assert str(path) in str(error)
    else:
        assert runs[0].outcomes
