// What each release stored, in tests/released. test_released.py has the console program's part.
#include "db/contests/standings.h"
#include "db/sheets/score_export.h"
#include "db/sheets/standings_sheet.h"
#include "forms/play/autosave.h"
#include "forms/play/current_player.h"
#include "forms/play/key_map.h"
#include "forms/play/launch.h"
#include "forms/play/progress.h"
#include "games/core/contest/contest.h"
#include "games/core/game_code.h"
#include "games/core/support/files.h"
#include "tests/support/stores.h"

#include <SQLiteCpp/Database.h>

namespace
{
const std::filesystem::path kFirst = "tests/released/1.0.0";
const std::filesystem::path kSecond = "tests/released/1.1.0";

struct ReleasedStore : ScratchStore
{
    explicit ReleasedStore(const std::filesystem::path& release = kFirst)
    {
        std::filesystem::copy(release / "data", database.Folder());
    }
};

/// Later releases may add fields, and give better advice.
void CheckState(const Run& run, const Json& recorded)
{
    const Json state = run.GetGame().State();
    for (const auto& field : recorded.items())
        if (std::ranges::count(run.Type().advice, field.key()) == 0)
            BOOST_TEST(state.value(field.key(), Json()) == field.value(), field.key());
}

Lines TitlesIn(const ScoreStore& store, const GameType& game)
{
    Lines titles;
    for (const ScoreTable& table : AllTables(game, store.Tables(game.id)))
        titles.push_back(game.TitleOf(table).English());
    return titles;
}
}

BOOST_FIXTURE_TEST_SUITE(released, ReleasedStore)

BOOST_AUTO_TEST_CASE(each_code_gives_the_same_game)
{
    for (const auto& [release, count] : {std::pair(kFirst, 21U), {kSecond, 38U}})
    {
        const Json codes = ParseJson(ReadFile(release / "codes.json", 1));
        BOOST_TEST(codes.size() == count);
        for (const Json& entry : codes)
        {
            const GameType& type = FindGame(entry["game"].get<std::string>());
            const Choice choice = ReadGameCode(type, entry["code"].get<std::string>());
            Json replay = ParseJson(ReplayText(RunOf(type.id, choice)));
            replay["commands"] = entry.value("commands", Json::array());
            replay["ticks"] = entry["state"]["tick"];
            const Run run = PlayBack(ReadReplay(JsonText(replay), AllGames()));
            BOOST_TEST_INFO_SCOPE(entry["code"]);
            CheckState(run, entry["state"]);
            BOOST_TEST(run.GetGame().IsOver() == entry.contains("commands"));
        }
    }
}

BOOST_AUTO_TEST_CASE(each_replay_gives_its_result)
{
    int replays = 0;
    for (const auto& release : {kFirst, kSecond})
        for (const auto& file : std::filesystem::directory_iterator(release / "replays"))
        {
            BOOST_TEST(ErrorOf([&] { Verified(ReadReplay(ReadFile(file, 1), AllGames())); }) == "no error",
                       file);
            ++replays;
        }
    BOOST_TEST(replays == 11 + 22);
}

BOOST_AUTO_TEST_CASE(each_kept_game_continues_where_it_was_left)
{
    for (const auto& release : {kFirst, kSecond})
    {
        ReleasedStore old(release);
        Settings settings(old.database);
        const Json kept = ParseJson(ReadFile(release / "kept.json", 1));
        BOOST_TEST(kept.size() == 7U);
        for (const Json& entry : kept)
        {
            BOOST_TEST_INFO_SCOPE(release << entry["game"]);
            CheckState(
                Autosave(old.database, settings, FindGame(entry["game"].get<std::string>())).Fetch().run,
                entry["state"]);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_score_has_a_replay_that_earns_it_in_a_table_of_the_same_names)
{
    for (const auto& [release, count] : {std::pair(kFirst, 8), {kSecond, 31}})
    {
        const ReleasedStore old(release);
        int scores = 0;
        for (const GameType* type : AllGames())
            for (const ScoreTable& table : old.store.Tables(type->id))
                for (const ScoreRow& row : old.store.List({type->id, table.id}))
                {
                    const Run run = PlayBack(ReadReplay(old.store.ReplayOf(row.id).value_or(""), AllGames()));
                    BOOST_TEST_INFO_SCOPE(table.id.Key());
                    BOOST_TEST(std::ranges::count(run.GetGame().AllEarned(), row.values, &Result::values) >
                               0);
                    const auto [id, level, contest] = run.GetGame().Table();
                    BOOST_TEST((id == table.id && level == table.levelName && contest == table.contestName));
                    ++scores;
                }
        BOOST_TEST(scores == count);
    }
}

BOOST_AUTO_TEST_CASE(a_table_of_older_rules_is_listed_only_where_it_has_rows)
{
    ReleasedStore old(kSecond);
    const auto hasOldTable = [&] {
        return std::ranges::count(TitlesIn(old.store, FindGame("cure")),
                                  "Response ranking (rules version 1)") > 0;
    };
    BOOST_TEST(hasOldTable());
    old.store.Clear("cure", TableId::FromKey("response"));
    BOOST_TEST(!hasOldTable());
    BOOST_TEST(TitlesIn(old.store, FindGame("cure")).at(1) == "Response ranking");
}

BOOST_AUTO_TEST_CASE(the_stars_that_were_earned_stay)
{
    ReleasedStore old(kSecond);
    Settings settings(old.database);
    const Json summaries = ParseJson(ReadFile(kSecond / "stars.json", 1));  // as "1 of 20 mazes, 3 stars"
    for (std::size_t index = 0; const GameType* type : AllGames())
    {
        const Progress progress(old.database, CurrentPlayer(old.database, settings).Name(), *type);
        BOOST_TEST(Contains(summaries.at(index++), ", " + std::to_string(progress.Earned()) + " star"),
                   type->id);
    }

    const PlayerName bo("Bo");  // who won Response on Normal, under its first rules
    JudgeStars(old.database, bo, AllGames());
    BOOST_TEST(Progress(old.database, bo, FindGame("cure")).StarsOf(0).to_string() == "010");
}

BOOST_AUTO_TEST_CASE(the_hand_ins_of_a_contest_are_proven_and_give_the_same_standings)
{
    ScratchStore teacher;
    for (const MergeReport& report :
         MergeFiles(teacher.database, AllGames(), FindFilesToMerge({kSecond / "handed-in"}).files))
        BOOST_TEST((report.added > 0 && report.unproven == 0), report.Text());
    const Contest contest = ReadContest(ReadFile(kSecond / "autumn-cup.formcade-contest", 1), AllGames());
    Lines rows;
    for (const Standings::Row& row : LoadStandings(teacher.database, AllGames(), contest.id).rows)
    {
        rows.push_back(Join({std::to_string(row.rank), row.name.Text(), std::to_string(row.points)}, ","));
        for (const Standings::Share& share : row.shares)
            rows.back() += "," + std::to_string(share.points);
    }
    const Lines recorded = SplitLines(Trim(ReadFile(kSecond / "standings.csv", 1)));
    BOOST_TEST(rows == Lines(recorded.begin() + 1, recorded.end()));
}

BOOST_AUTO_TEST_CASE(the_keys_and_last_choices_hold)
{
    Settings settings(database);
    const KeyMap keys(settings, {}, [](unsigned) { return ""; });
    BOOST_TEST(keys.Find(LetterKey('L'), FindGame("maze"))->setting == "right");
    BOOST_TEST(keys.Find(LetterKey('D'), FindGame("maze")) == nullptr);
    const Choice snake = LastChoice(settings, FindGame("snake"));
    BOOST_TEST(SizeText(std::get<GeneratedLevel>(snake.level).size) == "28x20");
    BOOST_TEST((snake.options == Options{{"difficulty", "easy"},
                                         {"mode", "journey"},
                                         {"levels", "one"}}));  // a mode that was never offered

    ReleasedStore later(kSecond);
    BOOST_TEST(LastChoice(Settings(later.database), FindGame("tron")).options.at("match") == "3");
}

BOOST_AUTO_TEST_CASE(a_stored_loss_in_cure_falls_below_a_win_with_a_lower_rating)
{
    SQLite::Database(PathToUtf8(database.File()), SQLite::OPEN_READWRITE)
        .exec("UPDATE replays SET replay = json_set(replay, '$.origin', 'shipped') WHERE replay ->> 'game' = "
              "'cure';"
              "INSERT INTO scores SELECT 99, 'x', table_id, 'Loser', 'loser', score, ms, 99999, detail2, 2, "
              "-99999, 0, played_at "
              "FROM scores WHERE name = 'Di';"
              "INSERT INTO replays SELECT 99, json_set(replay, '$.result.status', 'lost') FROM replays WHERE "
              "replay ->> 'game' = 'cure'");
    BOOST_TEST(Ranking({"cure", TableId::FromKey("ranking")}) == Lines({"1 Di", "2 Loser"}));
    const ScoreSheet sheet(FindGame("cure"), {}, store.List({"cure", TableId::FromKey("ranking")}));
    BOOST_TEST(Joined({sheet.Text(1, 5), sheet.Text(1, 6), sheet.Text(1, 7)}, " ") == "Hard Lost 86.4%");
}

BOOST_AUTO_TEST_CASE(a_stored_win_in_tron_is_a_persons_and_learns_from_its_replay_whom_it_was_against)
{
    SQLite::Database(PathToUtf8(database.File()), SQLite::OPEN_READWRITE)
        .exec("UPDATE replays SET replay = json_set(replay, '$.options.difficulty', 'hard') WHERE replay ->> "
              "'game' = 'tron'");
    const ScoreRow win = store.List({"tron", TableId::FromKey("wins")}).at(0);
    BOOST_TEST(FindGame("tron").scores.against(win.values) == "Champion");
    BOOST_TEST(PlayedByText(win.playedBy).English() == "person");
}

BOOST_AUTO_TEST_SUITE_END()
