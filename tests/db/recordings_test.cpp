#include "db/kept_game_store.h"
#include "games/core/support/files.h"
#include "tests/support/stores.h"

#include <SQLiteCpp/Database.h>

namespace
{
struct Recordings : ScratchStore
{
    std::int64_t SaveReplay(const std::string& replay)
    {
        NewScore score = Time("somebody", 1);
        score.replay = replay;
        return store.Save(score);
    }

    int RowsIn(const std::string& table)
    {
        return database.Read([&](SQLite::Database& connection) {
            return connection.execAndGet("SELECT count(*) FROM " + table).getInt();
        });
    }
};
}

BOOST_FIXTURE_TEST_SUITE(recordings, Recordings)

BOOST_AUTO_TEST_CASE(a_replay_comes_back_byte_for_byte_whatever_it_holds)
{
    Lines replays{"not JSON",
                  R"({"levels":[]})",
                  R"({"levels": ["spaced"]})",
                  R"({"levels":["\u00e9",1,null]})",
                  R"({"x":"\"levels\":[","levels":["a","a"]})",
                  R"({"levels":{"a":1}})",
                  R"({"a":{"levels":["a"]},"levels":["a"]})"};
    for (const GameType* type : AllGames())
        replays.push_back(ReadFile("tests/replays/" + type->id + ".formcade", 1));
    for (const std::string& replay : replays)
        BOOST_TEST(store.ReplayOf(SaveReplay(replay)).value_or("") == replay);
}

BOOST_AUTO_TEST_CASE(a_world_is_stored_once_and_goes_with_its_last_replay)
{
    const std::string replay = ReadFile("tests/replays/cure.formcade", 1);
    KeptGameStore kept(database);
    for (int game = 0; game < 5; ++game)
    {
        SaveReplay(replay);
        kept.Save("cure", {"owner", replay});
    }
    BOOST_TEST((RowsIn("levels") == 1 && RowsIn("recordings") == 6));
    store.Clear("maze", kTable);
    BOOST_TEST(kept.Load("cure").value().replay == replay);
    kept.Discard("cure", "owner");
    BOOST_TEST(RowsIn("levels") + RowsIn("recordings") + RowsIn("recording_levels") == 0);
}

BOOST_AUTO_TEST_CASE(a_result_waits_until_it_is_saved_as_a_score)
{
    KeptGameStore kept(database);
    const NewScore score = Time("late", 1);
    LeaveUnsaved(score.uid, "whole");
    BOOST_TEST(kept.Results().at(0).replay == "whole");
    store.Save(score);
    BOOST_TEST((kept.Results().empty() && RowsIn("recordings") == 1));
}

BOOST_AUTO_TEST_SUITE_END()
