#include "db/exchange/contest_store.h"
#include "games/core/support/files.h"
#include "tests/support/contests.h"

namespace
{
struct Teacher : ScratchStore
{
    /// Hands the scores in under the first one's name, into the folder "in".
    std::filesystem::path HandedIn(const std::vector<NewScore>& scores) const
    {
        ScratchStore pupil;
        pupil.store.SaveAll(scores);
        std::filesystem::create_directories(folder / "in");
        const PlayerName& player = scores.front().player;
        std::filesystem::path file = folder / "in" / (player.Key() + ".formcade-results");
        HandIn(pupil.database, cup, player, file);
        return file;
    }

    NewScore MazeRun(std::string_view name) const { return ScoreOf(maze, cup.rounds[0].choice, name); }
    Lines Best() const { return Ranking(BestQuery(maze, cup.rounds[0].Table(), true)); }

    const GameType& maze = FindGame("maze");
    Contest cup = SpringCup();
    ContestStore contests{database, AllGames()};
};
}

BOOST_FIXTURE_TEST_SUITE(exchange, Teacher)

BOOST_AUTO_TEST_CASE(a_hand_in_holds_the_contest_and_one_pupil_s_runs_in_it_and_nothing_else)
{
    std::vector<NewScore> scores{MazeRun("Ann"), MazeRun("Classmate"),
                                 ScoreOf(maze, {ShippedLevel{}}, "Ann")};
    for (const ContestRound& round : cup.rounds)
        scores.push_back(ScoreOf(*round.type, round.choice, "ANN"));
    const std::filesystem::path file = HandedIn(scores);
    BOOST_TEST(std::filesystem::file_size(file) < 50'000U);
    BOOST_TEST(MergeReportOf(file).Text() == "4 added");
    BOOST_TEST(MergeReportOf(file).Text() == "0 added, 4 here already");
    BOOST_TEST(store.Tables("maze").size() == 1U);
    BOOST_TEST(contests.Load(cup.id).text == cup.text);
    BOOST_TEST(store.ReplayOf(store.List(RecordQuery(maze, cup.rounds[0].Table())).at(0).id).value_or("") ==
               scores[0].replay);
}

BOOST_AUTO_TEST_CASE(a_bad_file_in_a_folder_does_not_stop_the_rest)
{
    const std::filesystem::path whole = HandedIn({MazeRun("Ann")});
    HandedIn({MazeRun("Cy")});
    WriteFile(folder / "in/bo.formcade-results", ReadFile(whole, 1).substr(0, 5000));
    WriteFile(folder / "in/notes.txt", "not looked at");
    std::filesystem::create_directories(folder / "empty");

    Lines outcomes;
    for (const MergeReport& report :
         MergeFiles(database, AllGames(), {folder / "in", folder / "empty", folder / "lost.db"}))
        outcomes.push_back(PathToUtf8(report.file.stem()) + " " + report.Text().English().substr(0, 7));
    BOOST_TEST(outcomes ==
               Lines({"ann 1 added", "bo refused", "cy 1 added", "empty refused", "lost refused"}));
    BOOST_TEST(Best() == Lines({"1 Ann", "1 Cy"}));
}

BOOST_AUTO_TEST_CASE(a_score_that_its_replay_does_not_give_is_marked_and_left_out)
{
    std::vector<NewScore> forged{MazeRun("Eve"), MazeRun("Eve"), MazeRun("Eve"), MazeRun("Eve")};
    forged[0].result.values.ms = 1;
    forged[1].result.merit.major = 1;
    forged[2].replay.clear();
    forged[3].replay = "junk";
    // These two are true records, but of an easier game than the round.
    Choice easier = cup.rounds[0].choice;
    easier.tuning["tick_ms"] = 1;
    forged.push_back(ScoreOf(maze, easier, "Eve"));
    easier = cup.rounds[0].choice;
    easier.level = maze.ShippedLevels().front();
    forged.push_back(ScoreOf(maze, easier, "Eve"));

    BOOST_TEST(MergeReportOf(HandedIn(forged)).Text() == "6 added (6 unproven)");
    BOOST_TEST(MergeReportOf(HandedIn({MazeRun("Ann")})).Text() == "1 added");
    BOOST_TEST(Best() == Lines({"1 Ann"}));
    BOOST_TEST(Ranking(QueryOf(maze, cup.rounds[0].Table())).size() == 7U);
}

BOOST_AUTO_TEST_CASE(every_score_of_the_first_release_is_proven)
{
    const MergeReport report = MergeReportOf("tests/released/1.0.0/data/formcade.db");
    BOOST_TEST((report.added >= 7 && report.unproven == 0), report.Text());
}

BOOST_AUTO_TEST_CASE(who_played_survives_a_merge)
{
    NewScore score = MazeRun("Ann");
    score.playedBy = PlayedBy::Program;
    Merge(HandedIn({score}));
    BOOST_TEST(PlayedByText(store.List(QueryOf(maze, cup.rounds[0].Table())).at(0).playedBy).English() ==
               "program");
}

BOOST_AUTO_TEST_CASE(a_merge_that_is_stopped_keeps_whole_files_and_reports_the_rest)
{
    HandedIn({MazeRun("Ann")});
    HandedIn({MazeRun("Bo")});
    const std::vector<MergeReport> reports =
        MergeFiles(database, AllGames(), {folder / "in"},
                   [](const MergeProgress& progress) { return progress.done.empty(); });
    BOOST_TEST(reports.at(1).Text() == "refused: the merge was stopped");
    BOOST_TEST(Best() == Lines({"1 Ann"}));
}

BOOST_AUTO_TEST_CASE(a_removed_contest_leaves_its_scores)
{
    contests.Save(cup);
    contests.Save(cup);
    store.Save(MazeRun("Ann"));
    BOOST_TEST(contests.List().size() == 1U);
    contests.Remove(cup.id);
    BOOST_TEST((contests.List().empty() && Best().size() == 1U));
}

BOOST_AUTO_TEST_CASE(results_never_replace_the_database)
{
    store.Save(MazeRun("Ann"));
    BOOST_TEST(Contains(ErrorOf([&] { HandIn(database, cup, PlayerName("Bo"), database.File()); }),
                        "the database itself"));
}

BOOST_AUTO_TEST_SUITE_END()
