#include "db/database_file.h"
#include "db/kept_game_store.h"
#include "db/settings_store.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"
#include "tests/support/stores.h"

namespace fs = std::filesystem;

namespace
{
SQLite::Database Connection(const Database& database)
{
    fs::create_directories(database.Folder());
    return {PathToUtf8(database.File()), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE};
}

std::string BytesOf(const fs::path& file)
{
    return ReadFile(file, 32);
}
}

BOOST_FIXTURE_TEST_SUITE(database, ScratchStore)

BOOST_AUTO_TEST_CASE(reading_creates_nothing)
{
    BOOST_TEST(Ranking().empty());
    BOOST_TEST(!fs::exists(database.Folder()));
}

BOOST_AUTO_TEST_CASE(a_fixture_of_each_schema_version_opens_whole_and_merges)
{
    for (std::size_t version = 1; version <= Migrations().size(); ++version)
    {
        const fs::path fixture = "tests/db/fixtures/version-" + std::to_string(version) + ".db";
        ScratchStore old;
        fs::create_directories(old.database.Folder());
        WriteFile(old.database.File(), BytesOf(fixture));
        BOOST_TEST(Connection(old.database).execAndGet("PRAGMA user_version").getUInt() == version);

        BOOST_TEST(old.Ranking() == Lines({"1 Zoë", "2 a'b <&> %s", "3 ZOË"}));
        BOOST_TEST(old.store.List({"maze", kTable}).front().values.ms == 9000);
        BOOST_TEST(old.store.List({"maze", kTable, true}).front().values.score == 2);
        BOOST_TEST(LoadSettings(old.database).at("maze.color.center") == "#123456");
        BOOST_TEST(old.store.ReplayOf(1).has_value() == (version >= 3));
        BOOST_TEST(KeptGameStore(old.database).Has("maze") == (version >= 3));
        BOOST_TEST(old.database.TakeNotices().empty());
        BOOST_TEST(ScratchStore().Merge(fixture) == 3);
    }
}

BOOST_AUTO_TEST_CASE(old_results_in_one_park_are_ranked_by_time_and_their_player_stays_the_current_one)
{
    SQLite::Database connection(":memory:", SQLite::OPEN_READWRITE);
    std::vector<std::string_view> before = Migrations();
    before.resize(9);
    Migrate(connection, before);
    connection.exec("INSERT INTO score_tables (game, key) VALUES ('yogi', 'level:x'), ('yogi', 'campaign');"
                    "INSERT INTO scores SELECT NULL, id, id, 'Ann', 'ann', 4, 900, 1, 0, 0, -4, 0, 0, "
                    "'person', 0 FROM score_tables");
    Migrate(connection);
    BOOST_TEST(connection.execAndGet("SELECT group_concat(minor) FROM (SELECT minor FROM scores ORDER BY id)")
                   .getString() == "900,0");
    BOOST_TEST(connection.execAndGet("SELECT value FROM settings WHERE key = 'name'").getString() == "Ann");
}

BOOST_AUTO_TEST_CASE(an_old_title_is_taken_apart_around_what_the_user_named)
{
    SQLite::Database connection(":memory:", SQLite::OPEN_READWRITE);
    std::vector<std::string_view> released = Migrations();
    released.resize(7);
    Migrate(connection, released);
    connection.exec(
        "INSERT INTO score_tables (game, key, title) VALUES "
        "('cure', 'level:a:response', 'Zoë (old) (Response)'), ('snake', 'level:b:speed:easy', 'é, è,, Slow "
        "speed'), "
        "('maze', 'level:c', 'A, b (Response)'), ('maze', 'contest:d1:12', 'Cup, round 1, round 12: x: y'), "
        "('maze', 'contest:d1:2', 'Cup, round 2'), ('yogi', 'campaign', 'All levels')");
    Migrate(connection);
    BOOST_TEST(
        connection
            .execAndGet(
                "SELECT group_concat(contest_name || '|' || level_name, ';') FROM score_tables NOT INDEXED")
            .getString() == "|Zoë (old);|é, è,;|A, b (Response);Cup, round 1|x: y;Cup|;|");
}

BOOST_AUTO_TEST_CASE(work_gives_its_value_from_the_main_file)
{
    const auto fileOf = [](SQLite::Database& connection) {
        return PathFromUtf8(connection.getFilename()).filename();
    };
    BOOST_TEST(database.Write(fileOf) == "formcade.db");
    BOOST_TEST(database.Read(fileOf) == "formcade.db");
}

BOOST_AUTO_TEST_CASE(a_migration_that_fails_half_way_changes_nothing)
{
    Save("kept", 1);
    std::vector<std::string_view> migrations = Migrations();
    migrations.emplace_back("DELETE FROM scores; THIS IS NOT SQL;");
    SQLite::Database connection = Connection(database);
    BOOST_TEST(Contains(ErrorOf([&] { Migrate(connection, migrations); }), "syntax error"));
    BOOST_TEST(Ranking() == Lines({"1 kept"}));
}

BOOST_AUTO_TEST_CASE(a_damaged_file_is_set_aside_and_the_backup_restored)
{
    Save("kept", 1);
    const std::string whole = BytesOf(database.File());
    const std::string wiped = whole.substr(0, 4096) + std::string(whole.size() - 4096, 'x');
    for (int number = 0;
         const std::string& damaged : {std::string("junk, not a database"), whole.substr(0, 5000), wiped})
    {
        WriteFile(database.File(), damaged);
        BOOST_TEST(Ranking() == Lines({"1 kept"}));
        BOOST_TEST(BytesOf(database.Folder() / ("formcade-damaged-" + std::to_string(++number) + ".db")) ==
                   damaged);
        BOOST_TEST(Contains(Notices(), "backup has been restored"));
    }
}

BOOST_AUTO_TEST_CASE(damage_that_no_statement_meets_is_found_and_loses_no_new_score)
{
    Save("old", 1);
    const std::size_t page = Connection(database)
                                 .execAndGet("SELECT rootpage FROM sqlite_master WHERE name = 'settings'")
                                 .getUInt();
    WriteFile(database.File(), BytesOf(database.File()).replace((page - 1) * 4096, 4096, 4096, 'x'));
    fs::last_write_time(database.File(), fs::last_write_time(database.File()) + std::chrono::seconds(2));
    Save("new", 2);
    BOOST_TEST(database.TakeNotices().size() == 1U);
    BOOST_TEST(Ranking() == Lines({"1 old", "2 new"}));
}

BOOST_AUTO_TEST_CASE(another_programs_database_is_set_aside_too)
{
    Connection(database).exec("CREATE TABLE recipes (name)");
    const std::string theirs = BytesOf(database.File());
    Save("new", 1);
    BOOST_TEST(BytesOf(database.Folder() / "formcade-damaged-1.db") == theirs);
    BOOST_TEST(Contains(Notices(), "no usable automatic backup"));
}

BOOST_AUTO_TEST_CASE(a_newer_database_is_left_untouched)
{
    Save("kept", 1);
    Connection(database).exec("PRAGMA user_version = 99");
    const std::string before = BytesOf(database.File());
    BOOST_TEST(Contains(ErrorOf([&] { Save("new", 2); }), "newer version"));
    BOOST_TEST(Contains(ErrorOf([&] { Ranking(); }), "newer version"));
    BOOST_TEST(Contains(ErrorOf([&] { ScratchStore().Merge(database.File()); }), "newer version"));
    BOOST_TEST(BytesOf(database.File()) == before);
}

BOOST_AUTO_TEST_CASE(a_busy_database_is_not_taken_for_a_damaged_one)
{
    Save("first", 1);
    const NewScore score = Time("second", 2);
    SQLite::Database other = Connection(database);
    other.exec("BEGIN EXCLUSIVE");
    BOOST_TEST(Contains(ErrorOf([&] { store.Save(score); }), "is busy"));
    other.exec("COMMIT");
    store.Save(score);
    BOOST_TEST(Ranking() == Lines({"1 first", "2 second"}));
    BOOST_TEST(database.TakeNotices().empty());
}

BOOST_AUTO_TEST_CASE(a_full_disk_is_named_and_destroys_nothing)
{
    Save("kept", 1);
    BOOST_TEST(Contains(ErrorOf([&] {
                            database.Write([](SQLite::Database& connection) {
                                connection.exec("PRAGMA max_page_count = 1; DELETE FROM scores");
                                connection.exec("INSERT INTO settings VALUES ('big', zeroblob(100000))");
                            });
                        }),
                        "is full"));
    BOOST_TEST(Ranking() == Lines({"1 kept"}));
}

BOOST_AUTO_TEST_CASE(a_file_that_is_no_backup_is_refused)
{
    WriteFile(folder / "letter.db", "Dear reader");
    BOOST_TEST(Contains(ErrorOf([&] { Merge(folder / "letter.db"); }), "is not a Formcade backup"));
    Save("kept", 1);
    BOOST_TEST(Contains(ErrorOf([&] { database.BackUpTo(database.File()); }), "the database itself"));
}

BOOST_AUTO_TEST_CASE(the_notice_of_a_recovery_says_how_many_scores_and_from_when)
{
    NewScore early = Time("early", 1);
    early.playedAt -= std::chrono::days(400);
    const NewScore late = Time("late", 2);
    store.Save(early);
    store.Save(late);
    store.Delete({{.id = Save("deleted", 3)}}, {});
    fs::resize_file(database.File(), fs::file_size(database.File()) / 2);
    BOOST_TEST(Ranking() == Lines({"1 early", "2 late"}));
    BOOST_TEST(Contains(Notices(), "2 scores, from " + LocalDateText(early.playedAt) + " to " +
                                       LocalDateText(late.playedAt)));
}

BOOST_AUTO_TEST_CASE(a_backup_that_cannot_be_written_is_told_of_and_stops_no_save)
{
    fs::create_directories(database.AutomaticBackup() / "in the way");
    WriteFile(database.File(), BytesOf("tests/db/fixtures/version-3.db"));
    Save("first", 1);
    BOOST_TEST(Ranking().front() == "1 first");
    BOOST_TEST(Contains(Notices(), "backup could not be renewed"));
}

BOOST_AUTO_TEST_CASE(a_locked_database_is_never_copied_as_an_empty_one)
{
    Save("kept", 1);
    SQLite::Database source = Connection(database);
    SQLite::Database copy(":memory:", SQLite::OPEN_READWRITE);
    SQLite::Database other = Connection(database);
    other.exec("BEGIN EXCLUSIVE");
    BOOST_TEST(ErrorOf([&] { CopyDatabase(source, copy); }) == "it is locked");
    BOOST_TEST(Contains(ErrorOf([&] { ScratchStore().Merge(database.File()); }), "is busy"));
    BOOST_TEST(Contains(ErrorOf([&] { database.BackUpTo(folder / "copy.db"); }), "is busy"));
    BOOST_TEST(!fs::exists(folder / "copy.db"));
}

BOOST_AUTO_TEST_CASE(names_that_differ_only_in_their_spaces_become_one_player)
{
    fs::create_directories(database.Folder());
    WriteFile(database.File(), BytesOf("tests/db/fixtures/version-7.db"));
    Edit(database.File(), "UPDATE scores SET name = 'Ann ' || substr('  ', id) || 'Lee'; UPDATE scores SET "
                          "name_key = lower(name)");
    Save(" ANN \t Lee", 9'999'000);
    BOOST_TEST(Ranking() == Lines({"1 Ann Lee", "2 Ann Lee", "3 Ann Lee", "4 ANN Lee"}));
    BOOST_TEST(store.Players("maze", kTable).size() == 1U);
}

/// Or a file whose version has one flipped bit could not be told from a newer one.
BOOST_AUTO_TEST_CASE(the_newest_migration_changes_the_schema)
{
    Save("kept", 1);
    Edit(database.File(), "PRAGMA user_version = " + std::to_string(Migrations().size() - 1));
    BOOST_TEST(!IsSoundFile(database.File()));
}

BOOST_AUTO_TEST_SUITE_END()
