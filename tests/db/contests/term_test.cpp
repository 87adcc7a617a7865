#include "db/contests/contest_store.h"
#include "db/contests/findings.h"
#include "db/contests/hand_in.h"
#include "db/contests/standings_export.h"
#include "db/sheets/score_export.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"
#include "tests/support/contests.h"

namespace
{
using Kind = Correction::Kind;

struct Classroom : ScratchStore
{
    Classroom() { contests.Save(cup); }

    /// With no replay, straight into the teacher's database. Lower is better.
    std::string Score(const Contest& contest, std::size_t round, const std::string& name, std::int64_t ms,
                      const std::string& pc = "")
    {
        const ContestRound& played = contest.rounds.at(round);
        const NewScore score{played.type->id, {played.Table(), {ms, ms}, {ms}}, PlayerName(name)};
        store.Save(score);
        Note({played.Table().id, score.player, {pc, pc}, Attempt::Score{.uid = score.uid}});
        return score.uid;
    }
    void Note(const Attempt& attempt)
    {
        database.Write([&](SQLite::Database& connection) { NoteAttempt(connection, attempt); });
    }
    void Correct(const Correction& correction) { corrections.Add(correction, {cup.id}); }
    void UndoLast() { Correct({Kind::Undo, corrections.InForce(cup.id).back().uid}); }

    /// The file of a pupil who has played round 1.
    std::filesystem::path HandedIn(const Contest& contest, const std::string& name) const
    {
        ScratchStore pupil;
        pupil.store.Save(ScoreOf(*contest.rounds[0].type, contest.rounds[0].choice, name));
        std::filesystem::path file =
            folder / PathToUtf8(HandInName(contest, PlayerName(name), {"PC-7", "pupil"}, NewUid()));
        HandIn(pupil.database, contest, PlayerName(name), {"PC-7", "pupil"}, file);
        return file;
    }

    Standings Of(const std::string& id) { return LoadStandings(database, AllGames(), id); }
    /// "1 Ann 4; 2 Bo 1"
    std::string Points(const std::string& id)
    {
        Lines rows;
        for (const Standings::Row& row : Of(id).rows)
            rows.push_back(
                Join({std::to_string(row.rank), row.name.Text(), std::to_string(row.points)}, " "));
        return Join(rows, "; ");
    }
    std::string Points() { return Points(cup.id); }
    std::string Findings() { return Joined(FindingsIn(Of(cup.id), database), "\n").English(); }

    Contest cup = SpringCup();
    ContestStore contests{database, AllGames()};
    CorrectionStore corrections{database};
};
}

BOOST_FIXTURE_TEST_SUITE(term, Classroom)

BOOST_AUTO_TEST_CASE(two_spellings_are_joined_for_later_scores_too_until_that_is_undone)
{
    Score(cup, 0, "Anna", 9000);
    Score(cup, 1, "Ana", 9000);
    Score(cup, 0, "Bo", 9500);
    Score(cup, 1, "Bo", 9500);
    BOOST_TEST(Points() == "1 Bo 4; 2 Ana 3; 2 Anna 3");
    BOOST_TEST(Contains(Findings(), "Ana and Anna are nearly alike"));
    Correct({Kind::Join, "Ana", "Anna"});
    BOOST_TEST(Points() == "1 Anna 4; 2 Bo 2");
    Score(cup, 2, "ANA", 1);
    Correct({Kind::Rename, "Anna", "Anna K"});
    BOOST_TEST(Points() == "1 Anna K 6; 2 Bo 2");
    UndoLast();
    UndoLast();
    BOOST_TEST(Of(cup.id).rows.size() == 3U);
}

BOOST_AUTO_TEST_CASE(what_is_left_out_takes_no_place_from_the_others)
{
    Score(cup, 0, "Rude", 7000);
    const std::string tooFast = Score(cup, 0, "Bo", 0);
    Score(cup, 0, "Bo", 9500);
    Score(cup, 0, "Ann", 9000);
    Score(cup, 1, "Bo", 1);
    BOOST_TEST(Findings() ==
               "Round 1: Bo took 0.00 seconds, which is faster than people play. Watch that run.");
    Correct({Kind::LeaveOut, "rude"});
    Correct({Kind::LeaveOutRun, "Bo", "", {tooFast}});
    BOOST_TEST(Points() == "1 Bo 3; 2 Ann 2");
    Correct({Kind::DropRound, cup.rounds[1].Table().id.Key(), "2"});
    BOOST_TEST(Points() == "1 Ann 2; 2 Bo 1");
    BOOST_TEST(Contains(PlainTable(SheetToRead(Of(cup.id), Headings::Keys)), "(does not count)"));
    BOOST_TEST(Findings() == "");
}

BOOST_AUTO_TEST_CASE(a_name_that_is_joined_with_one_that_is_left_out_is_left_out_and_spellings_carry_over)
{
    Score(cup, 0, "Zed", 7000);
    Score(cup, 0, "Zed2", 7000);
    Score(cup, 0, "Ann", 9000);
    Correct({Kind::LeaveOut, "Zed"});
    Correct({Kind::Join, "Zed2", "Zed"});
    BOOST_TEST(Points() == "1 Ann 1");

    const Contest next = MakeContest("Next", cup.rounds);
    contests.Save(next);
    CarryNamesOver(database, {cup.id}, next);
    Score(next, 0, "Zed2", 7000);
    Score(next, 0, "Ann", 9000);
    BOOST_TEST(Points(next.id) == "1 Ann 1");

    const Contest listed = MakeContest("Listed", cup.rounds, {"zed", "Zed2"});
    contests.Save(listed);
    CarryNamesOver(database, {cup.id}, listed);
    BOOST_TEST(corrections.InForce(listed.id).empty());
}

BOOST_AUTO_TEST_CASE(next_week_s_class_list_has_the_corrected_spelling)
{
    cup = EditContest(cup, cup.name, cup.rounds, {"Jonh", "Ann"});
    contests.Save(cup);
    Correct({Kind::Rename, "Jonh", "John"});
    BOOST_TEST(CorrectedClassList(database, cup) == Lines({"John", "Ann"}));
}

BOOST_AUTO_TEST_CASE(a_run_stays_left_out_when_a_renaming_is_undone)
{
    const std::string tooFast = Score(cup, 0, "Ana", 0);
    Score(cup, 0, "Bo", 9000);
    Correct({Kind::Rename, "Ana", "Anna"});
    Correct({Kind::LeaveOutRun, "Anna", "", {tooFast}});
    Correct({Kind::Undo, corrections.InForce(cup.id).front().uid});
    BOOST_TEST(Points() == "1 Bo 1; 2 Ana 0");
}

BOOST_AUTO_TEST_CASE(a_week_that_joins_a_season_obeys_its_corrections_and_is_closed_alone)
{
    const std::string id = SaveSeason(database, AllGames(), {.name = "Term", .contests = {cup.id}});
    Correct({Kind::LeaveOut, "Rude"});
    Correct(Closing(database, {cup.id}));
    BOOST_TEST(Of(id).ContestsToClose().at(0).id == cup.id);

    const Contest second = MakeContest("Week 2", cup.rounds);
    contests.Save(second);
    Score(second, 0, "Rude", 1);
    Score(second, 0, "Ann", 9000);
    database.BackUpTo(folder / "before.db");
    SaveSeason(database, AllGames(), {id, "Term", 0, {cup.id, second.id}});
    BOOST_TEST(Points(id) == "1 Ann 1");
    const std::vector<Contest> open = Of(id).ContestsToClose();
    BOOST_TEST((open.size() == 1U && open[0].id == second.id));

    ScratchStore home;
    MergeFiles(home.database, AllGames(), {folder / "before.db"}, {}, {.takesCorrections = true});
    database.BackUpTo(folder / "after.db");
    BOOST_TEST(home.MergeReportOf(folder / "after.db").corrections == 2);
}

BOOST_AUTO_TEST_CASE(what_comes_after_the_closing_counts_only_if_it_is_admitted_or_closed_again)
{
    Score(cup, 0, "Ann", 9000);
    Correct(Closing(database, {cup.id}));
    const std::string ill = Score(cup, 0, "Yan", 9500);
    Score(cup, 0, "Vic", 8000);
    BOOST_TEST(SheetToRead(Of(cup.id), Headings::Keys).Cells(1) ==
               Lines({"2", "Vic", "0", "late", "absent", "absent"}));
    BOOST_TEST(Contains(Findings(), "do not count, from Vic, Yan."));
    Correct({Kind::Admit, "Yan", "", {ill}});
    BOOST_TEST(Points() == "1 Ann 2; 2 Yan 1; 3 Vic 0");
    Correct(Closing(database, {cup.id}));
    BOOST_TEST(Points() == "1 Vic 3; 2 Ann 2; 3 Yan 1");
}

BOOST_AUTO_TEST_CASE(a_split_follows_the_workstation)
{
    Score(cup, 0, "Max", 9000, "A");
    Score(cup, 0, "Max", 9500, "B");
    BOOST_TEST(Contains(Findings(), "Max has handed in from the logins a, b."));
    Correct({Kind::Split, "Max", "Max B", {Workstation{"B", "B"}.Key()}});
    Score(cup, 1, "Max", 1, "B");
    BOOST_TEST(Points() == "1 Max B 3; 2 Max 2");

    const Contest next = MakeContest("Next", cup.rounds);
    contests.Save(next);
    CarryNamesOver(database, {cup.id}, next);
    Score(next, 0, "Max", 1, "B");
    BOOST_TEST(Points(next.id) == "1 Max B 1");

    const Contest listed = MakeContest("Listed", cup.rounds, {"Max", "Max B"});
    CarryNamesOver(database, {cup.id}, listed);
    BOOST_TEST(corrections.InForce(listed.id).empty());
}

BOOST_AUTO_TEST_CASE(absent_is_told_from_failed_and_first_place_is_worth_the_whole_class)
{
    cup = EditContest(cup, cup.name, cup.rounds, {"Ann", "Bo", "Cy"});
    contests.Save(cup);
    Score(cup, 0, "ann", 9000);
    Note({cup.rounds[0].Table().id, PlayerName("Cy")});
    const Sheet sheet = SheetToRead(Of(cup.id), Headings::Keys);
    BOOST_TEST(sheet.Cells(0) == Lines({"1", "Ann", "3", "3 (9.00 seconds)", "absent", "absent"}));
    BOOST_TEST(sheet.Cells(1) == Lines({"2", "Cy", "0", "failed", "absent", "absent"}));
    BOOST_TEST(sheet.Notes().back() == "Not handed in: Bo.");
    contests.Save(EditContest(cup, cup.name, {cup.rounds[1]}, cup.pupils));
    BOOST_TEST(NotHandedIn(Of(cup.id)) == "Not handed in: Bo.");
    BOOST_TEST(ReadClassList(" Ann\tLee \r\n\r\nBo") == Lines({"Ann Lee", "Bo"}));
    BOOST_TEST(Contains(ErrorOf([] { ReadClassList("Ann\nANN"); }), "twice"));
}

BOOST_AUTO_TEST_CASE(a_season_adds_up_each_week_s_own_points)
{
    const Contest second = MakeContest("Week 2", cup.rounds);
    contests.Save(second);
    for (const auto& [name, ms] : {std::pair("Ann", 9000), {"Bo", 9100}, {"Cy", 9200}})
        Score(cup, 0, name, ms);
    Score(second, 0, "Bo", 9000);
    Score(second, 0, "Cy", 8000);
    SeasonStore seasons(database);
    const std::string id = seasons.Save({.name = "Term", .contests = {cup.id, second.id}});
    BOOST_TEST(Points(id) == "1 Ann 3; 1 Bo 3; 1 Cy 3");
    seasons.Save({id, "Term", 1, {cup.id, second.id}});
    BOOST_TEST(Points(id) == "1 Ann 3; 2 Bo 2; 2 Cy 2");
    BOOST_TEST(SheetToRead(Of(id), Headings::Keys).Cells(1) ==
               Lines({"2", "Bo", "2", "2 (place 2)", "1 (dropped)"}));
    BOOST_TEST(Contains(ErrorOf([&] { seasons.Save({.name = "TERM", .contests = {cup.id}}); }), "already"));
    BOOST_TEST(HasStandings(database, id));
    seasons.Delete(id);
    BOOST_TEST((seasons.List().empty() && !HasStandings(database, id) && HasStandings(database, cup.id)));
}

BOOST_AUTO_TEST_CASE(two_contests_of_one_name_are_told_apart)
{
    Score(cup, 0, "Ann", 9000);
    BOOST_TEST(FindStandings(database, "spring") == cup.id);
    const Contest twin = MakeContest(cup.name, cup.rounds);
    contests.Save(twin);
    const std::string error = ErrorOf([&] { FindStandings(database, "Spring Cup"); });
    BOOST_TEST((Contains(error, cup.id) && Contains(error, twin.id)));
    BOOST_TEST(FindStandings(database, twin.id) == twin.id);
    BOOST_TEST(Contains(Of(cup.id).Name(), cup.id.substr(0, kShortIdLength)));
    BOOST_TEST(store.Tables("maze").at(0).contestName == Of(cup.id).Name());
}

BOOST_AUTO_TEST_CASE(a_pupil_s_file_brings_neither_a_correction_nor_an_edition)
{
    const Contest forged = EditContest(cup, "Eve's Cup", {cup.rounds[0]}, {});
    const std::filesystem::path file = HandedIn(forged, "Eve");
    Edit(file, "INSERT INTO corrections VALUES ('x', '" + cup.id + "', 'leave out', 'Ann', '', '', 1)");
    Score(cup, 0, "Ann", 900'000);
    MergeFiles(database, AllGames(), {file}, {}, {.takesCorrections = true}, std::chrono::hours(1));
    BOOST_TEST(Points() == "1 Eve 2; 2 Ann 1");
    BOOST_TEST(contests.Load(cup.id).text == cup.text);
    BOOST_TEST(Of(cup.id).weeks[0].ranking.pupils[0].attempts[0].from.Text() == "pupil on PC-7");
}

BOOST_AUTO_TEST_CASE(the_latest_edition_is_known_from_hand_ins_alone_and_the_teacher_s_file_wins)
{
    const Contest edited = EditContest(cup, "Edited", {cup.rounds[0]}, {});
    ScratchStore other;
    ContestStore known(other.database, AllGames());
    for (const Contest& edition : {cup, edited, cup})
        other.Merge(HandedIn(edition, "Ann"));
    BOOST_TEST(known.Load(cup.id).name == "Edited");
    known.Save(cup);
    BOOST_TEST(known.Load(cup.id).name == cup.name);
    other.Merge(HandedIn(edited, "Bo"));
    BOOST_TEST(known.Load(cup.id).name == cup.name);
}

BOOST_AUTO_TEST_CASE(corrections_and_seasons_come_from_a_backup_on_request_and_outlive_the_database)
{
    Score(cup, 0, "Rude", 9000, "A");
    Correct({Kind::LeaveOut, "Rude"});
    SeasonStore(database).Save({.name = "Term", .contests = {cup.id}});
    database.BackUpTo(folder / "home.db");

    ScratchStore home;
    BOOST_TEST(home.MergeReportOf(folder / "home.db").corrections == 2);
    BOOST_TEST(CorrectionStore(home.database).InForce(cup.id).empty());
    BOOST_TEST(MergeFiles(home.database, AllGames(), {folder / "home.db"}, {}, {.takesCorrections = true})
                   .at(0)
                   .corrections == 0);
    BOOST_TEST(SeasonStore(home.database).List().size() == 1U);

    ScratchStore stranger;
    stranger.Save("Other", 1);
    WriteFile(database.File(), ReadFile(stranger.database.File(), 1));
    database.Check();
    BOOST_TEST((corrections.InForce(cup.id).size() == 1U && SeasonStore(database).List().size() == 1U));
}

BOOST_AUTO_TEST_CASE(one_replay_under_two_names_is_found)
{
    Merge(HandedIn(cup, "Ann"));
    BOOST_TEST(Findings() == "");
    Merge(HandedIn(cup, "Bernard"));  // a bot plays alike each time
    BOOST_TEST(Findings() == "Round 1: one replay has been handed in under the names Ann, Bernard.");
    Correct({Kind::LeaveOut, "Ann"});
    BOOST_TEST(Contains(Findings(), "Ann, Bernard"));
    Correct({Kind::LeaveOut, "Bernard"});
    BOOST_TEST(Findings() == "");
}

BOOST_AUTO_TEST_CASE(a_copy_is_found_although_a_comment_has_been_put_into_it)
{
    for (const char* name : {"Ann", "Bernard"})
    {
        NewScore score = ScoreOf(*cup.rounds[0].type, cup.rounds[0].choice, name);
        score.replay.insert(0, "/* mine */");
        store.Save(score);
    }
    BOOST_TEST(Findings() == "Round 1: one replay has been handed in under the names Ann, Bernard.");
}

BOOST_AUTO_TEST_CASE(names_that_one_pupil_may_have_typed)
{
    const auto areAlike = [](const char* one, const char* other) {
        return AreNearlyAlike(PlayerName(one), PlayerName(other));
    };
    for (const auto& [one, other] : {std::pair("Zoë", "zoe"),
                                     {"Anna", "Anna Nowak"},
                                     {"Anna N.", "Anna Nowak"},
                                     {"Nowak Anna", "Anna Nowak"},
                                     {"Jonahtan", "Jonathan"},
                                     {"Mary-Jo", "MaryJo"}})
        BOOST_TEST((areAlike(one, other) && areAlike(other, one)), one);
    for (const auto& [one, other] : {std::pair("Anna K", "Anna M"),
                                     {"Pupil 1", "Pupil 12"},
                                     {"Tom", "Tim"},
                                     {"Anna Nowak", "Jan Nowak"},
                                     {"...", "---"}})
        BOOST_TEST(!areAlike(one, other), one);
}

BOOST_AUTO_TEST_SUITE_END()
