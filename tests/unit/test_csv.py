import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from probesite.core.errors import InputError
from probesite.reports.csv_columns import ColumnNames
from probesite.reports.csv_source import read_csv
from probesite.reports.report import RunReport
from tests.support.cli import probesite

PLAIN = "id,site,status,cost_usd,elapsed_s\ncafé-1,a,pass,0.25,1234.5\nb-2,b,fail,-0.125,\nb-3,b,blocked,1.125,2\n"
PROCESS = "ID,Task,Agent_Status,Agent_Eval\n1,a,failed,Failure\n2,b,completed,Failure\n3,c,completed,Success\n"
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


@pytest.mark.parametrize(
    "text",
    [
        "id,status\n1,Success\n2,Failure\n",
        "task_id,result\n1,Passed\n2,Failed\n",
        "Task ID;Task;Success?\n1;Buy;TRUE\n2;Buy;FALSE\n",
        "taskId,isCorrect\n1,yes\n2,no\n",
        ",instance_id,reward\n0,1,1.0\n1,2,0.0\n",
        "Results, by task\ntask,judge,retried\n1,pass,false\n2,fail,true\n",
        "task_id,result,success\n1,The mug is 4.50,True\n2,No,False\n",
        "id,status,passed\n1,pass,1\n2,fail,0\n",
        'id,success,answer\n1,True,"I looked.\nWell, no, not there, then\nok, yes"\n2,False,' + "x" * 200_000,
    ],
    ids=lambda text: text[:30],
)
def test_the_usual_headers_and_words(read, text):
    [run] = read(text)
    assert run.name == "run"
    assert [(o.task, o.status) for o in run.outcomes] == [("1", "pass"), ("2", "fail")]


@pytest.mark.parametrize("field", ["status", "result"])
def test_runs_may_differ_in_their_words(read, field):
    runs = read(f"id,a_{field},b_{field}\n1,pass,Failure\n")
    assert [(run.name, run.outcomes[0].status) for run in runs] == [("a", "pass"), ("b", "fail")]


@pytest.mark.parametrize("cell", ["good", "0", ""])
def test_a_column_that_is_left_out_is_named(tmp_path, cell):
    (path := tmp_path / "run.csv").write_text(f"id,a_status,b_status\n1,pass,{cell}\n")
    [warning] = RunReport.of_sources([path]).comparison.warnings
    assert "'b_status'" in warning


def test_the_flags_choose_the_columns(tmp_path):
    (theirs := tmp_path / "theirs.csv").write_text(PROCESS)
    (ours := tmp_path / "ours.csv").write_text("id,status\na,pass\nb,pass\n")
    done = probesite("compare", theirs, ours, "--id-column", "task", "--status-column", "Agent_Eval", "--json")
    compared = json.loads(done.stdout)
    assert [(run["name"], run["passed"]) for run in compared["runs"]] == [("theirs", 1), ("ours", 2)]
    assert compared["pairs"][0]["shared"] == 2
    assert "ours.csv has no column that --status-column names" in compared["warnings"][1]


def test_named_columns_are_each_a_run(tmp_path):
    (path := tmp_path / "run.csv").write_text("March, all\nurl,old,new,new_cost_usd\na,0,1,2\n")
    runs = RunReport.of_sources([path], columns=ColumnNames(["url"], ["old", "new"])).runs
    read = [(run.name, run.outcomes[0].status, run.outcomes[0].cost_usd) for run in runs]
    assert read == [("old", "fail", None), ("new", "pass", 2)]


def test_a_misspelt_column_is_refused(tmp_path):
    (path := tmp_path / "run.csv").write_text(PLAIN)
    with pytest.raises(InputError, match=r"names 'staus', and there is no such column.* 'status'"):
        RunReport.of_sources([path], columns=ColumnNames(statuses=["staus"]))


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
        ("hello\n", "no row is a header"),
        ("url,result\n1,pass\n", "Choose one of 'url', 'result' with --id-column"),
        ("task_id,test_id,result\n1,2,pass\n", "could each be the task's id"),
        ("id,note,retried\n1,x,true\n", "no column holds verdicts"),
        ("id,status\n1,completed\n2,failed\n", "not that the task was done"),
        ("id,exit_status\n1,0\n2,1\n", "If 1 is a pass here"),
        ("id,score\n1,1\n2,0\n3,0.5\n", "row 4 has the unknown status '0.5'"),
        ('id,success,note\na,True,"Dune\nb,False,5"\n', "row 2 has a stray quote"),
        (PROCESS, "more than one column could be the verdict: 'Agent_Status' .*; 'Agent_Eval'"),
        (PROCESS.replace("failed", "completed"), "more than one column"),
        ("id,status,result\n1,success,fail\n", "more than one column"),
        ("id,success,human\n1,True,Failure\n", "more than one column"),
        ("id,human_eval,auto_eval\n1,pass,fail\n", "more than one column"),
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
