#include "db/contests/contest_store.h"
#include "db/contests/hand_in.h"
#include "games/core/game_code.h"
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
        HandIn(pupil.database, cup, player, {"PC-1", "pupil"}, file);
        return file;
    }

    std::filesystem::path BackupOf(const std::vector<NewScore>& scores) const
    {
        ScratchStore pupil;
        pupil.store.SaveAll(scores);
        std::filesystem::path file = folder / (NewUid() + ".db");
        pupil.database.BackUpTo(file);
        return file;
    }

    /// A copy of the file, changed by that SQL.
    std::filesystem::path Edited(const std::filesystem::path& file, const std::string& sql) const
    {
        std::filesystem::path copy = folder / NewUid();
        std::filesystem::copy(file, copy);
        Edit(copy, sql);
        return copy;
    }

    /// Merges the file, and gives its report without the names.
    std::string CountsOf(const std::filesystem::path& file)
    {
        const std::string text = MergeReportOf(file).Text().English();
        return text.substr(0, text.find(';'));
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
    BOOST_TEST(MergeReportOf(file).Text() == "4 added; played by Ann; contest: Spring Cup");
    BOOST_TEST(CountsOf(file) == "0 added, 4 here already");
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
         MergeFiles(database, AllGames(),
                    FindFilesToMerge({folder / "in", folder / "empty", folder / "lost.db"}).files))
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

    BOOST_TEST(CountsOf(HandedIn(forged)) == "6 added (6 unproven)");
    BOOST_TEST(CountsOf(HandedIn({MazeRun("Ann")})) == "1 added");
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
        MergeFiles(database, AllGames(), FindFilesToMerge({folder / "in"}).files,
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
    BOOST_TEST(Contains(ErrorOf([&] { HandIn(database, cup, PlayerName("Bo"), {}, database.File()); }),
                        "the database itself"));
}

BOOST_AUTO_TEST_CASE(an_edited_file_is_refused_by_name_and_the_rest_are_merged)
{
    const std::filesystem::path ann = HandedIn({MazeRun("Ann")});
    const char* endlessView =
        "ALTER TABLE replays RENAME TO r; CREATE VIEW replays AS SELECT * FROM r WHERE "
        "(WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x FROM c) SELECT count(*) FROM c) > 0";
    for (const char* sql :
         {"DELETE FROM levels", "DELETE FROM recordings", "CREATE TABLE extra (x)",
          "UPDATE score_tables SET game = 'chess'", "UPDATE scores SET name = ''",
          "UPDATE recordings SET size = 1", "UPDATE scores SET detail1 = 9e18", endlessView})
    {
        const std::vector<MergeReport> reports =
            MergeFiles(database, AllGames(), {Edited(ann, sql), HandedIn({MazeRun("Bo")})});
        BOOST_TEST((reports.at(0).refusal.has_value() && reports.at(1).added == 1), sql);
    }
    BOOST_TEST(Best() == Lines({"1 Bo"}));
}

BOOST_AUTO_TEST_CASE(a_renamed_copy_takes_nothing_from_the_true_player_in_either_order)
{
    const std::filesystem::path anna = HandedIn({MazeRun("Anna")});
    const std::filesystem::path adam = Edited(anna, "UPDATE scores SET name = 'Adam'");
    BOOST_TEST(CountsOf(adam) == "1 added (1 unproven)");
    BOOST_TEST(CountsOf(anna) == "1 added");
    Teacher other;
    other.cup = cup;
    BOOST_TEST(other.CountsOf(anna) + ", " + other.CountsOf(adam) == "1 added, 1 added (1 unproven)");
    for (const std::filesystem::path& again : {anna, adam, other.database.File()})
        BOOST_TEST(Merge(again) == 0);
    BOOST_TEST((Best() == Lines({"1 Anna"}) && other.Best() == Best()));
}

BOOST_AUTO_TEST_CASE(a_true_score_that_has_taken_anothers_uid_does_not_keep_that_out)
{
    const NewScore honest = MazeRun("Anna");
    NewScore thief = MazeRun("Adam");
    thief.uid = honest.uid;
    BOOST_TEST(Merge(HandedIn({thief})) + Merge(HandedIn({honest})) == 2);
    BOOST_TEST(Best().size() == 2U);
}

BOOST_AUTO_TEST_CASE(an_unproven_score_is_proven_by_a_later_file_and_never_the_other_way)
{
    const std::filesystem::path whole = HandedIn({MazeRun("Ann")});
    const std::filesystem::path bare = Edited(whole, "DELETE FROM replays");
    BOOST_TEST(CountsOf(bare) == "1 added (1 unproven)");
    BOOST_TEST(CountsOf(whole) == "0 added, 1 now proven");
    BOOST_TEST(CountsOf(bare) == "0 added, 1 here already");
    BOOST_TEST(Best() == Lines({"1 Ann"}));
    BOOST_TEST(store.ReplayOf(store.List(QueryOf(maze, cup.rounds[0].Table())).at(0).id).has_value());
}

BOOST_AUTO_TEST_CASE(a_tables_names_come_from_its_level_or_its_contest)
{
    Level own = maze.Generate(1, {3, 3});
    own.name = "Mine";
    const std::string rename = "UPDATE score_tables SET level_name = 'Rude', contest_name = 'Rude'";
    const std::filesystem::path backup = BackupOf({ScoreOf(maze, {own}, "Ann")});
    Merge(Edited(HandedIn({MazeRun("Ann")}), rename));
    Merge(Edited(backup, rename + "; DELETE FROM replays"));
    BOOST_TEST(maze.TitleOf(store.Tables("maze").at(1)).English() +
                   maze.TitleOf(store.Tables("maze").at(0)).English() ==
               "UntitledSpring Cup, round 1: Canal Locks");
    Merge(Edited(backup, rename));
    BOOST_TEST(maze.TitleOf(store.Tables("maze").at(1)) == "Mine");
}

BOOST_AUTO_TEST_CASE(outside_a_contest_a_replay_must_be_of_the_game_that_its_table_stands_for)
{
    const GameType& yogi = FindGame("yogi");
    const auto scoreUnder = [](const GameType& game, const Choice& choice,
                               const std::function<void(Setup&)>& ease) {
        Setup setup = MakeSetup(game, choice, 1);
        ease(setup);
        Run run(game, setup);
        PlayBest(run, 2000);
        return WithOtherResults({game.id, run.GetGame().Earned().value(), PlayerName("Eve"), ReplayText(run)},
                                {})
            .back();
    };
    const auto tiny = [&](Setup& setup) { setup.levels = {maze.Generate(1, {2, 2})}; };
    const Choice daily = DailyChoice(maze, 2026'01'31);
    BOOST_TEST(CountsOf(BackupOf({scoreUnder(maze, daily, [](Setup&) {}),
                                  ScoreOf(maze, {GeneratedLevel{{6, 6}}}, "Eve")})) == "2 added");
    BOOST_TEST(CountsOf(BackupOf({
                   scoreUnder(maze, daily, tiny),
                   scoreUnder(maze, daily,
                              [&](Setup& setup) {
                                  setup.levels = {maze.Generate(setup.seed = 5, {10, 10})};
                              }),
                   scoreUnder(maze, {GeneratedLevel{{6, 6}}},
                              [&](Setup& setup) {
                                  setup.levels = {maze.Generate(99, {6, 6})};
                              }),
                   scoreUnder(maze, {ShippedLevel{}}, [](Setup& setup) { setup.tuning["tick_ms"] = 1; }),
                   scoreUnder(yogi, {ShippedLevel{}},
                              [](Setup& setup) { setup.levels.assign(99, LevelOf("yogi", {"EB"})); }),
               })) == "5 added (5 unproven)");
}

BOOST_AUTO_TEST_CASE(a_copied_win_counts_once)
{
    const GameType& tron = FindGame("tron");
    const NewScore win =
        ScoreOf(tron, {.level = ShippedLevel{}, .options = {{"difficulty", "easy"}}, .seed = 7}, "Eve");
    NewScore copy = win;
    copy.uid = NewUid();
    BOOST_TEST(CountsOf(BackupOf({win, copy})) == "1 added, 1 here already");
    copy.uid = NewUid();
    BOOST_TEST(CountsOf(BackupOf({copy})) == "0 added, 1 here already");
    copy.replay.clear();
    BOOST_TEST(CountsOf(BackupOf({copy})) == "1 added (1 unproven)");
    const ScoreQuery wins = QueryOf(tron, win.result.table);
    const std::vector<ScoreRow> rows = store.List(wins);
    BOOST_TEST((rows.at(0).values.score == 1 && !rows.at(0).isUnproven && rows.at(1).isUnproven));
    store.Delete({rows.at(1)}, wins);
    BOOST_TEST(store.List(wins).at(0).id == rows.at(0).id);
}

BOOST_AUTO_TEST_CASE(a_folders_files_are_told_by_their_content_and_found_in_subfolders)
{
    const std::string bytes = ReadFile(HandedIn({MazeRun("Ann")}), 1);
    std::filesystem::create_directories(folder / "in/a/b");
    for (const char* name : {"in/a/b/ann", "in/ann.formcade-results (1)", "in/ann.txt"})
        WriteFile(folder / name, bytes);
    WriteFile(folder / "in/empty.formcade-results", "");
    for (const char* name : {"in/Thumbs.db", "in/._ann.formcade-results", "in/a/notes.txt"})
        WriteFile(folder / name, "something else");
    OpenDatabase(folder / "in/recipes.db", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
        .exec("CREATE TABLE recipes (name)");
    const MergeFileList found = FindFilesToMerge({folder / "in"});
    BOOST_TEST(found.files.size() == 5U);
    BOOST_TEST(found.PassedOverText() == "4 other files were passed over.");
}

BOOST_AUTO_TEST_CASE(a_file_that_takes_too_long_gives_way_to_the_next_and_can_be_stopped)
{
    NewScore idle = ScoreOf(maze, {ShippedLevel{}}, "Eve");
    Json replay = ParseJson(idle.replay);
    replay["ticks"] = kMostTicks;
    replay["commands"] = Json::array();
    idle.replay = JsonText(replay);
    std::vector<NewScore> scores(500, idle);
    for (NewScore& score : scores)
        score.uid = NewUid();
    const std::filesystem::path endless = BackupOf(scores);

    const std::vector<MergeReport> reports = MergeFiles(
        database, AllGames(), {endless, folder / "missing.db"}, {}, {}, std::chrono::milliseconds(500));
    BOOST_TEST((!reports.at(0).IsComplete() && reports.size() == 2U));
    BOOST_TEST(MergeFiles(
                   database, AllGames(), {endless}, [](const MergeProgress&) { return false; }, {},
                   std::chrono::hours(1))
                   .at(0)
                   .Text() == "refused: the merge was stopped");
}

BOOST_AUTO_TEST_SUITE_END()
