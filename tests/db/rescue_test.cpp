// No file is replaced or set aside while it holds a score that its successor lacks.
#include "db/contests/contest_store.h"
#include "db/kept_game_store.h"
#include "db/settings_store.h"
#include "db/star_store.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"
#include "tests/support/contests.h"

#include <set>

namespace fs = std::filesystem;

namespace
{
struct SchoolPc : ScratchStore
{
    /// As a failing disk would: the file's date stays.
    static void Overwrite(const fs::path& file, const std::string& bytes)
    {
        const fs::file_time_type date = fs::last_write_time(file);
        WriteFile(file, bytes);
        fs::last_write_time(file, date);
    }

    void TakeHome() { fs::copy(database.Folder(), home.database.Folder()); }
    void BringBack() { WriteFile(database.File(), ReadFile(home.database.File(), 32)); }

    std::set<std::string> Files() const
    {
        std::set<std::string> names;
        for (const fs::directory_entry& entry : fs::directory_iterator(database.Folder()))
            names.insert(PathToUtf8(entry.path().filename()));
        return names;
    }

    /// All that a player could miss.
    static std::string ContentOf(Database& database)
    {
        return database.Read([](SQLite::Database& connection) {
            std::string content;
            for (const std::string table : {"scores", "score_tables", "tallies", "stars", "settings",
                                            "replays", "recordings", "levels", "recording_levels", "contests",
                                            "kept_games", "early_stars", "unsaved_results", "deletions"})
                for (SQLite::Statement row(connection,
                                           "SELECT * FROM " + table + " NOT INDEXED ORDER BY 1, 2");
                     row.executeStep();)
                    for (int column = 0; column < row.getColumnCount(); ++column)
                        content += row.getColumnName(column) == std::string("content")
                                       ? ""
                                       : row.getColumn(column).getString() + "|";
            return content;
        });
    }

    const std::set<std::string> usualFiles{"formcade.db", "formcade-backup.db", "formcade.lock"};
    ScratchStore home;
};
}

BOOST_FIXTURE_TEST_SUITE(rescue, SchoolPc)

BOOST_AUTO_TEST_CASE(a_copy_from_home_and_the_scores_made_at_school_both_stay)
{
    Save("Monday", 1);
    TakeHome();
    home.Save("Home 1", 2);
    home.Save("Home 2", 3);
    Save("Tuesday 1", 4);
    const std::int64_t last = Save("Tuesday 2", 5);
    const GameType& maze = FindGame("maze");
    StarStore(database).Save({{.id = last, .game = &maze, .earned = {{2, 0b011}}}});
    ContestStore(database, AllGames()).Save(SpringCup());
    LeaveUnsaved("uid", "replay");
    StarStore(database).SaveEarly(maze, "run", "quitter", {{4, 0b101}});
    BringBack();

    BOOST_TEST(Ranking() == Lines({"1 Monday", "2 Home 1", "3 Home 2", "4 Tuesday 1", "5 Tuesday 2"}));
    BOOST_TEST(Contains(Notices(), "2 scores that only"));
    BOOST_TEST(store.ReplayOf(store.List({"maze", kTable}).back().id).value_or("") == "replay of Tuesday 2");
    BOOST_TEST(StarStore(database).Load(maze, "tuesday 2").at(0).stars.count() == 2U);
    BOOST_TEST(StarStore(database).Load(maze, "quitter").at(0).level == 4U);
    BOOST_TEST(ContestStore(database, AllGames()).List().size() == 1U);
    BOOST_TEST(KeptGameStore(database).Results().at(0).replay == "replay");
    BOOST_TEST(Files() == usualFiles);
}

BOOST_AUTO_TEST_CASE(a_score_deleted_in_either_copy_stays_deleted_unless_it_was_merged_back)
{
    const std::array ids{Save("at home", 1), Save("at school", 2), Save("merged back", 3)};
    database.BackUpTo(folder / "all.db");
    Edit(folder / "all.db", "PRAGMA foreign_keys = ON; DELETE FROM scores WHERE name != 'merged back'");
    store.Delete({{.id = ids[2]}}, {});
    TakeHome();
    home.store.Delete({{.id = ids[0]}}, {});
    store.Delete({{.id = ids[1]}}, {});
    BOOST_TEST(Merge(folder / "all.db") == 0);
    BOOST_TEST(
        MergeFiles(database, AllGames(), {folder / "all.db"}, {}, {.restoresDeleted = true}).at(0).added ==
        1);
    BringBack();
    BOOST_TEST(Ranking() == Lines({"1 merged back"}));
}

BOOST_AUTO_TEST_CASE(a_database_that_is_deleted_comes_back_unless_its_backup_goes_too)
{
    Save("kept", 1);
    fs::remove(database.File());
    BOOST_TEST(Ranking() == Lines({"1 kept"}));
    BOOST_TEST(Contains(Notices(), "was missing, so the automatic backup has been restored"));
    fs::remove(database.File());
    fs::remove(database.AutomaticBackup());
    Save("afresh", 2);
    BOOST_TEST((Ranking() == Lines({"1 afresh"}) && Notices().empty()));
}

BOOST_AUTO_TEST_CASE(a_backup_that_is_deleted_during_a_save_is_made_again)
{
    Save("first", 1);
    database.Write([&](SQLite::Database& connection) {
        if (std::error_code inUse; PathFromUtf8(connection.getFilename()).filename() == "formcade.db")
            fs::remove(database.AutomaticBackup(), inUse);
    });
    BOOST_TEST(IsSoundFile(database.AutomaticBackup()));
    Save("later", 2);
    BOOST_TEST((ScratchStore().Merge(database.AutomaticBackup()) == 2 && Notices().empty()));
}

BOOST_AUTO_TEST_CASE(a_file_with_another_schema_is_damaged_and_its_own_scores_are_taken_along)
{
    Save("old", 1);
    TakeHome();
    home.Save("home", 2);
    Edit(home.database.File(), "DROP TRIGGER count_score");
    BringBack();
    BOOST_TEST(Ranking() == Lines({"1 old", "2 home"}));
    BOOST_TEST(Contains(Notices(), "was damaged"));
    BOOST_TEST(store.Players("maze", kTable).size() == 2U);
}

BOOST_AUTO_TEST_CASE(when_both_files_are_damaged_what_can_be_read_of_either_is_kept)
{
    Save("first", 1);
    Save("second", 2);
    Edit(database.File(), "DELETE FROM recordings WHERE id = 1; DROP TABLE tallies");
    Edit(database.AutomaticBackup(), "DROP TABLE settings");
    database.Check();
    BOOST_TEST(Ranking() == Lines({"1 first", "2 second"}));
    BOOST_TEST(Files().size() == usualFiles.size() + 2);
}

BOOST_AUTO_TEST_CASE(a_released_database_that_is_too_damaged_to_be_upgraded_is_restored)
{
    const std::string released = ReadFile("tests/db/fixtures/version-7.db", 1);
    fs::create_directories(database.Folder());
    WriteFile(database.AutomaticBackup(), released);
    WriteFile(database.File(), ReplaceAll(released, "played_by IN ('person'", "played_by IN ('persoo'"));
    Edit(database.File(), "UPDATE revision SET number = 99; PRAGMA ignore_check_constraints = ON; UPDATE "
                          "scores SET name_key = 'a  b'");
    BOOST_TEST(Ranking().size() == 3U);
    BOOST_TEST(Contains(Notices(), "backup has been restored"));
}

BOOST_AUTO_TEST_CASE(a_restore_that_fails_leaves_nothing_behind)
{
    Save("kept", 1);
    SQLite::Database source = OpenDatabase(database.File());
    BOOST_TEST(ErrorOf([&] {
                   CopyDatabase(source, database.Folder() / "copy.db",
                                [] { throw InputError(Verbatim("full")); });
               }) == "full");
    BOOST_TEST(Files() == usualFiles);

    source = TemporaryDatabase();
    WriteFile(database.File(), "junk");
    fs::create_directories(database.Folder() / "formcade.db.part/in the way");
    for (int attempt = 0; attempt < 3; ++attempt)
        BOOST_TEST(ErrorOf([&] { Save("new", 2); }) != "no error");
    fs::remove_all(database.Folder() / "formcade.db.part");
    BOOST_TEST(Files() == usualFiles);
    BOOST_TEST(Ranking() == Lines({"1 kept"}));
}

/// A third of the flips are in the header and the schema, and none is in the long runs of zeros, where it
/// does no harm.
BOOST_AUTO_TEST_CASE(one_flipped_bit_changes_nothing_and_saving_goes_on)
{
    const GameType& maze = FindGame("maze");
    for (std::size_t level = 0; level < 6; ++level)
        StarStore(database).Save(
            {{.id = store.Save(ScoreOf(maze, {ShippedLevel{level % 3}}, "Player " + std::to_string(level))),
              .game = &maze,
              .earned = {{level, 1}}}});
    store.Delete({{.id = 1}}, {});
    SaveSettings(database, {{"language", "pl"}});
    KeptGameStore(database).Save("maze", {"owner", "replay"});
    LeaveUnsaved("uid", "replay");
    StarStore(database).SaveEarly(maze, "run", "quitter", {{4, 0b101}});
    ContestStore(database, AllGames()).Save(SpringCup());
    const std::string content = ContentOf(database);
    const std::string whole = ReadFile(database.File(), 32);

    const char* wanted = std::getenv("FORMCADE_TEST_FLIPS");
    const int flips = ParseNumber<int>(wanted == nullptr ? "" : wanted).value_or(40);
    int restored = 0;
    Random random(1);
    for (int flip = 0; flip < flips; ++flip)
    {
        const std::size_t range = flip % 6 == 0 ? 100 : flip % 6 == 1 ? 4096 : whole.size();
        std::size_t place = random.Below(range);
        while (place >= 100 && whole.substr(place - 4, 8) == std::string(8, '\0'))
            place = random.Below(range);
        std::string bytes = whole;
        bytes[place] = static_cast<char>(bytes[place] ^ (1 << random.Below(8)));
        BOOST_TEST_INFO_SCOPE("flip " << flip << ", in byte " << place);

        ScratchStore pc;
        fs::copy(database.Folder(), pc.database.Folder());
        pc.Ranking();  // which seals the copy
        Overwrite(pc.database.File(), bytes);
        Database next(pc.database.Folder(), std::chrono::seconds(1));
        if (flip % 4 < 2)  // as the window does; or else the seal is broken, as by copying the folder
            next.Check();
        else
            fs::remove(pc.database.Folder() / "formcade.lock");
        BOOST_TEST((ContentOf(next) == content));
        ScoreStore(next).Save(Time("after", 1));
        BOOST_TEST((pc.Ranking() == Lines({"1 after"}) && IsSoundFile(pc.database.File())));
        BOOST_TEST(
            OpenDatabase(pc.database.AutomaticBackup()).execAndGet("SELECT count(*) FROM scores").getInt() ==
            6);
        restored += next.TakeNotices().empty() ? 0 : 1;
    }
    BOOST_TEST_MESSAGE(flips << " flips, of which " << restored << " had the backup restored");
    BOOST_TEST(restored > flips / 4);
}

BOOST_AUTO_TEST_CASE(a_flipped_bit_in_the_version_is_not_taken_for_a_newer_release)
{
    Save("kept", 1);
    std::string bytes = ReadFile(database.File(), 32);
    bytes[62] ^= 1;  // user_version is in bytes 60 to 63
    Overwrite(database.File(), bytes);
    Save("new", 2);
    BOOST_TEST(Ranking() == Lines({"1 kept", "2 new"}));
}

BOOST_AUTO_TEST_SUITE_END()
