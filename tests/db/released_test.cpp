// What each release stored, in tests/released. test_released.py has the console program's part.
#include "db/sheets/score_sheet.h"
#include "forms/play/autosave.h"
#include "forms/play/key_map.h"
#include "forms/play/last_choice.h"
#include "games/core/game_code.h"
#include "games/core/support/files.h"
#include "tests/support/stores.h"

#include <SQLiteCpp/Database.h>

namespace
{
const std::filesystem::path kRelease = "tests/released/1.0.0";

struct ReleasedStore : ScratchStore
{
    ReleasedStore() { std::filesystem::copy(kRelease / "data", database.Folder()); }
};

/// Later releases may add fields.
void CheckState(const Game& game, const Json& recorded)
{
    const Json state = game.State();
    for (const auto& field : recorded.items())
        BOOST_TEST(state.value(field.key(), Json()) == field.value(), field.key());
}
}

BOOST_FIXTURE_TEST_SUITE(released, ReleasedStore)

BOOST_AUTO_TEST_CASE(each_code_gives_the_same_game_and_is_written_the_same)
{
    const Json codes = ParseJson(ReadFile(kRelease / "codes.json", 1));
    BOOST_TEST(codes.size() == 21U);
    for (const Json& entry : codes)
    {
        const auto code = entry["code"].get<std::string>();
        const GameType& type = FindGame(entry["game"].get<std::string>());
        const Choice choice = ReadGameCode(type, code);
        Run run = RunOf(type.id, choice);
        Play(run, "", entry["state"]["tick"].get<int>());
        BOOST_TEST_INFO_SCOPE(code);
        CheckState(run.GetGame(), entry["state"]);
        BOOST_TEST(GameCode(type, choice).value_or("") == code);
    }
}

BOOST_AUTO_TEST_CASE(each_kept_game_continues_where_it_was_left)
{
    const Json kept = ParseJson(ReadFile(kRelease / "kept.json", 1));
    BOOST_TEST(kept.size() == 7U);
    for (const Json& entry : kept)
    {
        const GameType& type = FindGame(entry["game"].get<std::string>());
        BOOST_TEST_INFO_SCOPE(type.id);
        CheckState(Autosave(database, type).Fetch().run.GetGame(), entry["state"]);
    }
}

BOOST_AUTO_TEST_CASE(each_score_has_a_replay_that_earns_it)
{
    int scores = 0;
    for (const GameType* type : AllGames())
        for (const ScoreTable& table : store.Tables(type->id))
            for (const ScoreRow& row : store.List({type->id, table.key}))
            {
                const Run run = PlayBack(ReadReplay(store.ReplayOf(row.id).value_or(""), AllGames()));
                const Result result = run.GetGame().Earned().value_or(Result{});
                BOOST_TEST((result.values.score == row.values.score && result.values.ms == row.values.ms),
                           row.name);
                BOOST_TEST((result.table.key == table.key &&
                            (type->scores.countsWins || result.values.details == row.values.details)),
                           row.name);
                ++scores;
            }
    BOOST_TEST(scores == 8);
}

BOOST_AUTO_TEST_CASE(the_keys_and_last_choices_hold)
{
    Settings settings(database);
    const KeyMap keys(settings, {}, [](unsigned) { return ""; });
    BOOST_TEST(keys.Find(LetterKey('L'), FindGame("maze"))->setting == "right");
    BOOST_TEST(keys.Find(LetterKey('D'), FindGame("maze")) == nullptr);
    const Choice snake = LastChoice(settings, FindGame("snake"));
    BOOST_TEST(SizeText(std::get<GeneratedLevel>(snake.level).size) == "28x20");
    BOOST_TEST(snake.options.at("difficulty") == "easy");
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
    BOOST_TEST(Ranking({"cure", "ranking"}) == Lines({"1 Di", "2 Loser"}));
    const ScoreSheet sheet(FindGame("cure"), {}, store.List({"cure", "ranking"}));
    BOOST_TEST(Joined({sheet.Text(1, 5), sheet.Text(1, 6), sheet.Text(1, 7)}, " ") == "Hard Lost 86.4%");
}

BOOST_AUTO_TEST_CASE(a_stored_win_in_tron_is_a_persons_and_learns_from_its_replay_whom_it_was_against)
{
    SQLite::Database(PathToUtf8(database.File()), SQLite::OPEN_READWRITE)
        .exec("UPDATE replays SET replay = json_set(replay, '$.options.difficulty', 'hard') WHERE replay ->> "
              "'game' = 'tron'");
    const ScoreRow win = store.List({"tron", "wins"}).at(0);
    BOOST_TEST(FindGame("tron").scores.against(win.values) == "Champion");
    BOOST_TEST(PlayedByText(win.playedBy) == "person");
}

BOOST_AUTO_TEST_SUITE_END()
